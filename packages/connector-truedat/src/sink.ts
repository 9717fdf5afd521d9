import { defineSink } from '@metaferry/core';
import { FILE_NAMES } from './format/layouts.ts';
import { sinkOptions } from './options.ts';
import { carries } from './write/carries.ts';
import { groupOf } from './write/groups.ts';

export const truedatSink = defineSink({
  name: 'truedat',
  summary: 'Truedat structures, relations and lineage, as files or uploaded to a server',
  options: sinkOptions,
  carries: { for: carries },
  separatesInstances: true,
  fileSet: () => Object.values(FILE_NAMES),
  groupOf,
  async write(batches, context) {
    const { writeLoad } = await import('./write/files.ts');
    await writeLoad(batches, context);
  },
  upload(context) {
    const { url, system } = context.options;
    if (url === undefined) return undefined;
    const { origin, pathname } = new URL(url);
    const api = () => import('./api/upload.ts');
    return {
      target: `${origin}${pathname.replace(/\/$/, '')} (system ${system})`,
      deletes: true,
      send: async (files) => (await api()).upload(files, context),
      check: async () => (await api()).checkUpload(context),
    };
  },
});

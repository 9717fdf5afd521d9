import { defineSink } from '@metaferry/core';
import { csvCarries } from './csv/carries.ts';
import { jsonlCarries } from './jsonl/carries.ts';
import { FILE_NAMES } from './layouts.ts';
import { apiKey, neededWithUrl, sinkOptions } from './options.ts';

export const secodaSink = defineSink({
  name: 'secoda',
  summary: 'The files of a Secoda custom integration, and their upload',
  options: sinkOptions,
  carries: { for: ({ format }) => (format === 'csv' ? csvCarries : jsonlCarries) },
  fileSet: () => Object.values(FILE_NAMES),
  async write(batches, context) {
    if (context.options.format === 'csv') await (await import('./csv/write.ts')).writeUploadCsv(batches, context);
    else await (await import('./jsonl/write.ts')).writeJsonl(batches, context);
  },
  upload(context) {
    const { url, integration: id } = context.options;
    if (url === undefined) return undefined;
    apiKey(context.options);
    const integration = neededWithUrl(id, 'integration', 'Create a custom integration in Secoda, and give its id.');
    return {
      target: `${new URL(url).origin}, integration ${integration}`,
      deletes: true,
      send: async (files) => (await import('./api/upload.ts')).send(files, { url, integration }, context),
      check: async () => (await import('./api/upload.ts')).checkUpload({ url, integration }, context),
    };
  },
});

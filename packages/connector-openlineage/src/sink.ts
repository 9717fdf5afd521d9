import { defineSink } from '@metaferry/core';
import { sinkOptions } from './options.ts';
import { carries } from './write/carries.ts';

const FILE_NAME = 'events.jsonl';

export const openlineageSink = defineSink({
  name: 'openlineage',
  summary: 'OpenLineage events, as a file or posted to an endpoint',
  options: sinkOptions,
  carries,
  separatesInstances: true,
  fileSet: () => [FILE_NAME],
  write: async (batches, context) =>
    (await import('./write/write.ts')).writeEvents(batches, context.createFile(FILE_NAME), context),
  upload(context) {
    if (context.options.url === undefined) return undefined;
    const endpoint = new URL(context.options.url);
    if (endpoint.pathname === '/') endpoint.pathname = '/api/v1/lineage';
    return {
      target: endpoint.origin + endpoint.pathname,
      deletes: false,
      send: async ([file]) => (await import('./write/post.ts')).postEvents(file!, endpoint, context),
    };
  },
});

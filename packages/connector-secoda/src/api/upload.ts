import { type Context, MetaferryError, type StagedFile, UsageError } from '@metaferry/core';
import type { HttpClient } from '@metaferry/http';
import { FILE_NAMES } from '../layouts.ts';
import type { SinkOptions } from '../options.ts';
import { connect, integrationPath, integrationSchema } from './client.ts';

interface Destination {
  url: string;
  integration: string;
}

export async function checkUpload({ url, integration }: Destination, context: Context<SinkOptions>): Promise<void> {
  await using client = connect(url, context);
  await requireCustom(client, integration);
}

/**
 * Sends everything in one request, since Secoda removes whatever an upload omits. It documents no way to follow the
 * load that results, so an upload is never confirmed.
 */
export async function send(
  files: readonly StagedFile[],
  { url, integration }: Destination,
  context: Context<SinkOptions>,
): Promise<{ confirmed: boolean }> {
  const { format, resourcesPart, lineagePart } = context.options;
  const staged = (name: string) => files.find((file) => file.name === name)!;
  const part = (filename: string, contentType: string) => ({ path: staged(filename).path, filename, contentType });
  if (staged(format === 'csv' ? FILE_NAMES.csv : FILE_NAMES.resources).rows === 0) {
    throw new MetaferryError({
      code: 'empty-upload',
      message: 'the upload has no resources, so it would remove all that the integration has in Secoda',
      hint: 'Add a source that has tables or dashboards.',
    });
  }
  const [call, multipart] =
    format === 'csv'
      ? ['import_metadata/', { file: part(FILE_NAMES.csv, 'text/csv') }]
      : [
          'import_jsonl_metadata/',
          {
            [resourcesPart]: part(FILE_NAMES.resources, 'application/jsonl'),
            [lineagePart]: part(FILE_NAMES.lineage, 'application/jsonl'),
          },
        ];
  await using client = connect(url, context);
  await requireCustom(client, integration);
  // Not repeatable: a second request could start a sync while the first is still running.
  await client.send({ path: integrationPath(integration) + call, multipart });
  return { confirmed: false };
}

/** A mistaken id must not replace what one of Secoda's own connectors has collected. */
async function requireCustom(client: HttpClient, id: string): Promise<void> {
  const { name, type } = await client.json({ path: integrationPath(id) }, integrationSchema);
  if (!type || type.toLowerCase() === 'custom') return;
  throw new UsageError({
    code: 'not-custom-integration',
    message: `the Secoda integration "${name ?? id}" is of type ${type}, and an upload would replace what it has collected`,
    hint: 'Give the id of a custom integration.',
  });
}

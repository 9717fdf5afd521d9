import { type Context, InputFile, readLines, type StagedFile } from '@metaferry/core';
import { HttpClient } from '@metaferry/http';
import type { SinkOptions } from '../options.ts';

const ACCEPTED = 202;

/** Posts the events one by one and in order, which is what consumers go by when two describe the same job. */
export async function postEvents(
  { name, path, bytes }: StagedFile,
  endpoint: URL,
  context: Context<SinkOptions>,
): Promise<{ confirmed: boolean }> {
  const { token, timeout, retries, rateLimit } = context.options;
  const settings = { service: 'the OpenLineage endpoint', url: endpoint.href, token, timeout, retries, rateLimit };
  await using client = new HttpClient(settings, context);
  let confirmed = true;
  for await (const { lines } of readLines(new InputFile({ name, path, size: bytes }))) {
    for (const line of lines) {
      // A repeated event has the same run id and time, and so says nothing new.
      const { status } = await client.send({ json: JSON.parse(line), repeatable: true });
      confirmed &&= status !== ACCEPTED;
    }
  }
  return { confirmed };
}

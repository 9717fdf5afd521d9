import {
  CreateBucketCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { checkStore, deliver, type TestFolder, testStore } from '@metaferry/object-store/testing';
import { buildApp } from 'fauxqs';
import { expect, onTestFinished, test } from 'vitest';
import { s3Store } from '../src/index.ts';
import { CREDENTIALS, useEndpoint } from './environment.ts';

const Bucket = 'landing';
const Prefix = 'kada/in box/';

/** `intercept` sees each request first, and refuses it by returning a status. */
async function newFolder(
  intercept?: (method: string, url: string) => Promise<number | undefined>,
): Promise<TestFolder> {
  const server = buildApp({ logger: false });
  server.addHook('onRequest', async ({ method, url }, reply) => {
    const status = await intercept?.(method, url);
    if (status) await reply.code(status).header('connection', 'close').send();
  });
  const endpoint = await server.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  useEndpoint(endpoint);
  const client = new S3Client({ endpoint, credentials: CREDENTIALS });
  await client.send(new CreateBucketCommand({ Bucket }));

  return {
    out: `s3://${Bucket}/${encodeURI(Prefix)}`,
    put: (name, Body) => client.send(new PutObjectCommand({ Bucket, Key: Prefix + name, Body })),
    async contents() {
      const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
      const entries = Contents.map(async ({ Key }) => {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }));
        return [Key!.replace(Prefix, ''), await Body!.transformToString()];
      });
      return Object.fromEntries(await Promise.all(entries));
    },
  };
}

testStore(s3Store, () => newFolder());

const IN_THREE_PARTS = 'x'.repeat(11 * 2 ** 20);

test('a missing bucket fails a check and a run', async () => {
  await newFolder();
  const failure = { diagnostics: [{ hint: 'Check the name of the bucket, or create it.' }] };
  expect(await checkStore(s3Store, 's3://missing')).toMatchObject(failure.diagnostics);
  await expect(deliver(s3Store, 's3://missing', { 'a.csv': 'x' })).rejects.toMatchObject(failure);
});

test('an upload that fails half-way leaves the old object, and no parts', async () => {
  const calls: string[] = [];
  const folder = await newFolder(async (method, url) => {
    calls.push(`${method} ${url}`);
    return url.includes('partNumber=3') ? 400 : undefined;
  });
  await deliver(s3Store, folder.out, { 'a.csv': 'old' });
  await expect(deliver(s3Store, folder.out, { 'a.csv': IN_THREE_PARTS })).rejects.toThrow('could not write');
  expect(calls.at(-1)).toMatch(/^DELETE .*uploadId=/);
  expect(await folder.contents()).toEqual({ 'a.csv': 'old' });
});

test('a passing 503 is tried again', async () => {
  const faults = [503];
  const folder = await newFolder(async (method, url) =>
    method === 'PUT' && url.includes('a.csv') ? faults.pop() : undefined,
  );
  await deliver(s3Store, folder.out, { 'a.csv': 'new' });
  expect([faults, await folder.contents()]).toEqual([[], { 'a.csv': 'new' }]);
});

test.for([
  ['small', 'x'],
  ['large', IN_THREE_PARTS],
])('credentials that may not read create a %s object, but never replace one', async ([, text]) => {
  const folder = await newFolder(async (method) => (method === 'HEAD' ? 403 : undefined));
  await folder.put('b.csv', 'theirs');
  await expect(deliver(s3Store, folder.out, { 'a.csv': 'new', 'b.csv': text! })).rejects.toThrow(
    'b.csv: is in the way, and the credentials may not read who wrote it',
  );
  expect(await folder.contents()).toEqual({ 'a.csv': 'new', 'b.csv': 'theirs' });
});

import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { ContainerClient, ContainerSASPermissions, StorageSharedKeyCredential } from '@azure/storage-blob';
import { checkStore, deliver, testStore } from '@metaferry/object-store/testing';
import { beforeAll, expect, test } from 'vitest';
import { azureStore } from '../src/index.ts';

const account = new StorageSharedKeyCredential('dummy', btoa('a dummy key'));
let endpoint: string;
let containers = 0;

beforeAll(async () => {
  const flags = ['--inMemoryPersistence', '--disableTelemetry', '--skipApiVersionCheck', '--silent'];
  const azurite = spawn('azurite-blob', ['--blobHost', '127.0.0.1', '--blobPort', '0', ...flags], {
    cwd: tmpdir(),
    env: { ...process.env, AZURITE_ACCOUNTS: `dummy:${btoa('a dummy key')}` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(azurite, 'spawn');
  let output = '';
  for await (const [chunk] of on(azurite.stdout, 'data', { close: ['end'] })) {
    endpoint = /listens on (http:\S+)\s/.exec((output += chunk))?.[1] ?? '';
    if (endpoint) return () => void azurite.kill();
  }
  throw new Error(`Azurite did not start: ${output}`);
});

async function newFolder({ permissions = 'rwd', expiresOn = new Date('2999-01-01'), exists = true } = {}) {
  const container = new ContainerClient(`${endpoint}/dummy/landing-${++containers}`, account);
  if (exists) await container.create();
  const url = await container.generateSasUrl({ permissions: ContainerSASPermissions.parse(permissions), expiresOn });
  return {
    out: url.replace('?', '/kada/in%20box?'),
    put: (name: string, content: string) =>
      container.getBlockBlobClient(`kada/in box/${name}`).uploadData(Buffer.from(content)),
    async contents() {
      const entries = await Array.fromAsync(container.listBlobsFlat(), async ({ name }) => {
        const { readableStreamBody } = await container.getBlobClient(name).download();
        return [name.replace('kada/in box/', ''), await text(readableStreamBody!)];
      });
      return Object.fromEntries(entries);
    },
  };
}

testStore(azureStore, () => newFolder());

test.for([
  ['small', 'x'],
  ['large', 'x'.repeat(9 * 2 ** 20)],
])('a token that may only write creates a %s object, but never replaces one', async ([, content]) => {
  const folder = await newFolder({ permissions: 'cw' });
  await folder.put('b.csv', 'theirs');
  await expect(deliver(azureStore, folder.out, { 'a.csv': 'new', 'b.csv': content! })).rejects.toThrow(
    'b.csv: is in the way, and the credentials may not read who wrote it',
  );
  expect(await folder.contents()).toEqual({ 'a.csv': 'new', 'b.csv': 'theirs' });
});

test.for([
  ['an expired token', { expiresOn: new Date('2020-01-01') }, 'has not expired'],
  ['a token that may not write', { permissions: 'r' }, 'the permissions read, write and delete'],
  ['a missing container', { exists: false }, 'the name of the container'],
] as const)('%s fails with a hint, and without showing the token', async ([, settings, hint]) => {
  const { out } = await newFolder(settings);
  const failure = inspect(await deliver(azureStore, out, { 'a.csv': 'x' }).catch((error: unknown) => error), {
    depth: null,
  });
  const signature = new URL(out).searchParams.get('sig')!;
  expect(failure).toContain(hint);
  expect([signature, encodeURIComponent(signature)].filter((form) => failure.includes(form))).toEqual([]);
});

test('a check fails on a wrong signature', async () => {
  const { out } = await newFolder();
  expect(await checkStore(azureStore, out.replace('sig=', 'sig=AAAA'))).toMatchObject([
    { message: expect.stringContaining('the server answered 403') },
  ]);
});

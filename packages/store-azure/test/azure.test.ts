import { expect, test } from 'vitest';
import { azureStore } from '../src/index.ts';

const CONTAINER = 'https://acme.blob.core.invalid/landing';

/** Opening connects to nothing. */
function open(url: string, hidden: string[] = []) {
  const ignore = () => {};
  const diagnostics = { warn: ignore, invalid: ignore, note: ignore };
  const hideSecret = (secret: string) => void hidden.push(secret);
  return azureStore.open(new URL(url), { ...diagnostics, hideSecret, now: new Date(0), signal: AbortSignal.abort() });
}

test.for([
  [`${CONTAINER}?sp=rwd&sig=x`, true],
  [CONTAINER, true],
  ['http://127.0.0.1:10000/devstoreaccount1/landing?sig=x', true],
  ['https://example.com/landing', false],
  ['s3://landing?sig=x', false],
] as const)('accepting %s is %s', ([url, accepted]) => {
  expect(azureStore.accepts(new URL(url))).toBe(accepted);
});

test('hides the token, and its signature as the server reads it', async () => {
  const hidden: string[] = [];
  await open('http://127.0.0.1:10000/dummy/landing?sp=rwd&sig=a%2Bb%3D', hidden);
  expect(hidden).toEqual(['sp=rwd&sig=a%2Bb%3D', 'a+b=']);
});

test.for([
  [`${CONTAINER}?sv=2025-01-05`, 'has no SAS token'],
  ['http://acme.invalid/landing?sig=x', 'would be sent unencrypted'],
  ['https://acme.invalid/?sig=x', 'names no container'],
])('%s is a usage error', async ([url, message]) => {
  await expect(open(url!)).rejects.toMatchObject({ reason: 'usage', message: expect.stringContaining(message!) });
});

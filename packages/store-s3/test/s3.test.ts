import { startStandIn } from '@metaferry/http/testing';
import { checkStore } from '@metaferry/object-store/testing';
import { expect, test } from 'vitest';
import { s3Store } from '../src/index.ts';
import { useEndpoint } from './environment.ts';

const refusing = (code: string) =>
  startStandIn(() => ({ status: 403, text: `<Error><Code>${code}</Code><Message>Refused</Message></Error>` }));

test('accepts only s3 URLs', () => {
  expect(['s3://b/f', 'S3://b', 'gs://b/f'].map((url) => s3Store.accepts(new URL(url)))).toEqual([true, true, false]);
});

test.for(['s3://key:hunter22@b/f', 's3://b/f?region=x', 's3://b/run#1', 's3:///f'])(
  '%s is refused before any call',
  async (out) => {
    await using server = await refusing('AccessDenied');
    useEndpoint(server.url);
    await expect(checkStore(s3Store, out)).rejects.toMatchObject({ reason: 'usage', diagnostics: [{ field: 'out' }] });
    expect(server.requests).toEqual([]);
  },
);

test('a wrong key fails a check, with the cause', async () => {
  await using server = await refusing('InvalidAccessKeyId');
  useEndpoint(server.url);
  expect(await checkStore(s3Store, 's3://landing/50%/')).toMatchObject([
    {
      message: 'could not reach s3://landing/50%: Refused (403 InvalidAccessKeyId)',
      hint: 'Check the AWS credentials.',
    },
  ]);
  expect(server.requests.map(({ path }) => path)).toEqual(['/landing/50%25/.metaferry-probe']);
});

test('a missing region says what to set', async () => {
  await using server = await refusing('AccessDenied');
  useEndpoint(server.url, { AWS_REGION: undefined });
  expect(await checkStore(s3Store, 's3://landing')).toMatchObject([{ hint: 'Set AWS_REGION.' }]);
});

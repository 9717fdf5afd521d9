import { testSink, testSource } from '@metaferry/testkit';
import { describe } from 'vitest';
import { secodaSink, secodaSource } from '../src/index.ts';
import { JSONL_FILES, UPLOAD_CSV } from './fixtures.ts';
import { item, startSecoda, TOKEN } from './stand-in.ts';

describe('JSONL', () => {
  testSource(secodaSource, { files: JSONL_FILES });
  testSink(secodaSink, { readBack: { use: secodaSource } });
});

describe('upload CSV', () => {
  testSource(secodaSource, { files: { 'metadata.csv': UPLOAD_CSV } });
  testSink(secodaSink, { with: { format: 'csv' } });
});

describe('API', () => {
  const options = (token: string, fault?: 'cut-body') => async () => {
    const server = await startSecoda({ resources: [item('table', 'orders'), item('dashboard', 'revenue')] });
    if (fault) server.inject(fault, { path: 'lineage' });
    return { url: server.url, token, retries: 0 };
  };
  testSource(secodaSource, {
    with: options(TOKEN),
    truncated: { with: options(TOKEN, 'cut-body') },
    failing: [{ with: options('a-revoked-key') }],
  });
});

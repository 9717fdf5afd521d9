import { testSink, testSource } from '@metaferry/testkit';
import { describe } from 'vitest';
import { openlineageSink, openlineageSource } from '../src/index.ts';
import { jsonl, RUN } from './fixtures.ts';

testSource(openlineageSource, { files: { 'events.jsonl': jsonl(...RUN) } });

describe.for(['run', 'static'])('with %s events', (events) => {
  testSink(openlineageSink, { with: { events }, readBack: { use: openlineageSource } });
});

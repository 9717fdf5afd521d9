import { testSink, testSource } from '@metaferry/testkit';
import { describe } from 'vitest';
import { kadaSink, kadaSource } from '../src/index.ts';
import { kadaFiles } from './files.ts';
import { OTHER_COLLECTOR } from './other-collector.ts';

testSource(kadaSource, { files: kadaFiles(OTHER_COLLECTOR) });
testSink(kadaSink, { readBack: { use: kadaSource } });

describe('with other conventions', () => {
  const conventions = {
    objectTypes: { table: 'RELATION', column: 'FIELD', dashboard: 'REPORT', job: 'CONTENT' },
    relationships: { direct: 'READS', parent: 'IN' },
    lineageSource: 'downstream',
    idPrefix: 'warehouse/',
    timeZone: 'Australia/Sydney',
  };
  const options = { ...conventions, tableLinks: false, unknownNullable: 'empty', maxStatementLength: 7 };
  testSink(kadaSink, { with: options, readBack: { use: kadaSource, with: conventions }, runs: 8, seed: 2 });
});

describe.each([
  'columns',
  'columns,keys,ddl,history,objects,links,users,grants',
  'columns,properties,queries,events,metrics',
])('with only the files %s', (files) => {
  testSink(kadaSink, { with: { files }, readBack: { use: kadaSource }, runs: 8, seed: 3 });
});

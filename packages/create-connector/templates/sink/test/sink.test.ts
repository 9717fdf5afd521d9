import { filesIn, testSink, writeRecords } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { acmeSink } from '../src/index.ts';

const sink = acmeSink;

testSink(sink);

test('a table becomes a line, and a user is reported as dropped', async () => {
  const { folder, report } = await writeRecords(
    [
      { type: 'table', name: { schema: 'sales', table: 'orders' }, columns: [{ name: 'id', dataType: 'integer' }] },
      { type: 'user', name: 'etl' },
    ],
    { use: sink },
  );
  expect(filesIn(folder)).toEqual({
    'tables.jsonl': '{"table":"sales.orders","columns":[{"name":"id","type":"integer"}]}\n',
  });
  expect(report.sinks[0]?.losses).toMatchObject([{ kind: 'user', fate: 'dropped', count: 1 }]);
});

import type { Files } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { findingsIn, lines, SHOP } from './fixtures.ts';

const HEADER = 'group;name;external_id;type';
const structures = (...rows: string[]) => ({ 's.csv': lines(HEADER, ...rows) });
const related = (...rows: string[]) => ({
  ...structures('g;a;a;Folder', 'g;b;b;Folder'),
  'r.csv': lines('parent_external_id;child_external_id;relation_type_name', ...rows),
});
const NODES = lines('id:ID,:LABEL', 'g,Group', 'h,Group', 'a,Resource', 'b,Resource');
const linked = (...rows: string[]) => ({
  'n.csv': NODES,
  'r.csv': lines(':START_ID,:END_ID,:TYPE', 'g,a,CONTAINS', 'g,b,CONTAINS', ...rows),
});

test('a good load has no findings, with LF or CRLF', async () => {
  const withCrlf = Object.entries(SHOP).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]);
  expect(await findingsIn(SHOP)).toEqual([]);
  expect(await findingsIn(Object.fromEntries(withCrlf))).toEqual([]);
});

test.for<[string, Files, string[]]>([
  ['a byte order mark', { 's.csv': `\uFEFF${lines(HEADER, 'g;a;1;T')}` }, ['error s.csv:1 byte-order-mark']],
  ['commas', { 's.csv': lines(HEADER, 'g;a;1;T').replaceAll(';', ',') }, ['error s.csv:1 wrong-delimiter']],
  [
    'spaced separators',
    { 's.csv': lines(HEADER, 'g;"a b";1;T').replaceAll(';', '; ') },
    ['error s.csv:1 wrong-delimiter'],
  ],
  ['a title', { 's.csv': lines('Monday', HEADER, 'g;a;1;T') }, ['error s.csv:1 misplaced-header']],
  ['CR alone', { 's.csv': `${HEADER}\rg;a;1;T\r` }, ['error s.csv:1 line-endings']],
  [
    'headers that are not exact',
    { 's.csv': lines('Group;name; external_id;type;Class', 'g;a;1;T;') },
    ['error s.csv:1:1 header-spelling', 'error s.csv:1:3 header-spelling', 'warning s.csv:1:5 header-spelling'],
  ],
  [
    'a faulty structure, which its relations do not miss as well',
    { ...related('a;c;'), ...structures('g;a;a;Folder', 'g;;c;Folder') },
    ['error s.csv:3:2 invalid-record'],
  ],
  ['a blank line', structures('g;a;1;T', '', 'g;b;2;T'), ['error s.csv:3 blank-line']],
  [
    'a line break in a value',
    structures('g;"a\n\nb";1;T', 'g;;2;T'),
    ['error s.csv:2:2 line-break', 'error s.csv:5:2 invalid-record'],
  ],
  ['a quote in a bare value', structures('g;5" disk;1;T'), ['error s.csv:2:2 bad-quoting']],
  ['a NUL character', structures('g;a\0;1;T'), ['error s.csv:2:2 nul-character']],
  ['a surplus cell', structures('g;a;1;T;more'), ['warning s.csv:2 ragged-row']],
  [
    'a name of 256 characters',
    structures(`g;${'𠮷'.repeat(255)};1;T`, `g;${'x'.repeat(256)};2;T`),
    ['error s.csv:3:2 too-long'],
  ],
  ['a repeated id', structures('g;a;1;Column', 'g;b;1;Column'), ['error s.csv:3:3 repeated-id']],
  [
    'metadata that cannot nest',
    { 's.csv': lines(`${HEADER};m:a;m:a.b;mm:a.b`, 'g;a;1;T;x;;z', 'g;b;2;T;x;y;') },
    ['error s.csv:3:6 nested-metadata'],
  ],
  [
    'values that the server misreads',
    { 's.csv': lines(`${HEADER};m:nullable;m:order;m:data_type_class`, 'g;a;1;T;NULL;first;text') },
    ['warning s.csv:2:5 doubtful-value', 'warning s.csv:2:6 doubtful-value', 'warning s.csv:2:7 doubtful-value'],
  ],
  [
    'a field with no parent, and one whose derived id is taken',
    { ...structures('g;t;t;T', 'g;a;t/a;T'), 'f.csv': lines('external_id;field_name;type', 'u;a;int', 't;a;int') },
    ['error f.csv:2:1 missing-end', 'error f.csv:3:2 repeated-id'],
  ],
  ['a missing end', related('a;c;'), ['error r.csv:2:2 missing-end']],
  ['a cycle through two types', related('a;b;', 'b;a;uses'), ['error r.csv:3:2 relation-cycle']],
  ['a repeated relation', related('a;b;', 'a;b;default', 'a;b;uses'), ['warning r.csv:3:2 repeated-relation']],
  [
    'the header that the server ignores',
    { ...related(), 'r.csv': lines('parent_external_id;child_external_id;type', 'a;b;uses') },
    ['warning r.csv:1:3 ignored-type-header'],
  ],
  ['nothing in a cycle of lineage', linked('a,b,DEPENDS', 'b,a,DEPENDS'), []],
  ['lineage of a Group', linked('h,a,DEPENDS'), ['error r.csv:4:1 wrong-label']],
  ['a Resource that contains', linked('a,b,CONTAINS'), ['error r.csv:4:1 wrong-label']],
  ['a node in two Groups', linked('h,a,CONTAINS'), ['error r.csv:4:2 two-groups']],
  ['a missing node', linked('a,c,DEPENDS'), ['error r.csv:4:2 missing-end']],
  ['a type in lower case', linked('a,b,depends'), ['error r.csv:4:3 invalid-record']],
  ['a Resource in no Group', { ...linked(), 'n.csv': `${NODES}c,Resource\n` }, ['error n.csv:6:1 loose-resource']],
  [
    ':TYPE as the first column',
    { 'n.csv': NODES, 'r.csv': lines(':TYPE,:START_ID,:END_ID', 'CONTAINS,g,a', 'CONTAINS,g,b') },
    ['error r.csv:1:1 header-order'],
  ],
  [
    'a JSON load with a long name and no domain',
    {
      'load.json': JSON.stringify({
        data_structures: [{ external_id: '1', name: 'x'.repeat(256), group: 'g', type: 'T' }],
      }),
    },
    ['error load.json missing-domain', 'error load.json:1 too-long'],
  ],
])('finds %s', async ([, files, expected]) => {
  expect(await findingsIn(files)).toEqual(expected);
});

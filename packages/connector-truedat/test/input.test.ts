import { describe, expect, test } from 'vitest';
import { lines, read, SHOP } from './fixtures.ts';

const HEADER = 'group;name;external_id;type';
const eachLine = (change: (line: string) => string) => (text: string) => text.replaceAll(/.+/g, change);
const inHeader = (change: (header: string) => string) => (text: string) => text.replace(/.+/, change);

describe('files as people save them', () => {
  test.for<[string, (text: string) => string | Uint8Array]>([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['tabs', (text) => text.replaceAll(/;(?! )|,/g, '\t')],
    ['a title and blank rows', (text) => `Export of Monday\n\n${text.replaceAll('\n', '\n\n')}`],
    ['a trailing separator', eachLine((line) => line + (line.includes(';') ? ';' : ','))],
    ['a header in capitals', inHeader((header) => header.toUpperCase())],
    ['spaces in the header', inHeader((header) => header.replaceAll('_', ' ').replaceAll(/[;,]/g, ' $& '))],
    ['a space after each separator', (text) => text.replaceAll(/;(?! )|,/g, '$& ')],
    ['other booleans', (text) => text.replaceAll(';true;', ';Yes;').replaceAll(/(?<=[;,])false\b/g, 'FALSE')],
    [
      'labels in lower case',
      (text) => text.replaceAll(/,(?:Group|Resource|CONTAINS|DEPENDS),/g, (word) => word.toLowerCase()),
    ],
  ])('%s changes nothing', async ([, change]) => {
    const saved = Object.fromEntries(Object.entries(SHOP).map(([name, text]) => [name, change(text)]));
    const [clean, changed] = [await read(SHOP), await read(saved)];
    expect(changed.records).toEqual(clean.records);
    expect(changed.warnings).toEqual([]);
  });

  test('a line break in a quoted value is kept', async () => {
    const { assets } = await read({ 's.csv': lines(`${HEADER};description`, 'g;r;r;Report;"one\r\ntwo"') });
    expect(assets[0]!.description).toBe('one\r\ntwo');
  });

  test('metadata keys keep their case, so m:Type is not the data type', async () => {
    const { tables } = await read({ 's.csv': lines(`${HEADER};m:Type`, 'g;t;t;Table;', 'g;a;t/a;Column;key') });
    expect(tables[0]!.columns![0]).toMatchObject({ properties: { Type: 'key' } });
    expect(tables[0]!.columns![0]).not.toHaveProperty('dataType');
  });
});

describe('faults', () => {
  test.for([
    ['an empty required value', lines(HEADER, 'g;;1;Table'), 'a.csv:2:2: name: a value is required'],
    [
      'a repeated id',
      lines(HEADER, 'g;a;1;Table', 'g;b;1;Table'),
      'a.csv:3: external_id: "1" is the id of an earlier structure',
    ],
    ['a short row', lines(HEADER, 'g;a;1'), 'a.csv:2: the row has 3 cells, but the header has 4'],
    ['a missing column', lines('name;external_id;type', 'a;1;Table'), 'a.csv:1: the header lacks group'],
    ['another kind of file', lines('city;degrees', 'Oslo;4'), 'a.csv: has no header of a Truedat structures, fields'],
    [
      'a relation to itself',
      lines('parent_external_id;child_external_id', '1;1'),
      'a.csv:2:2: child_external_id: a structure cannot be related to itself',
    ],
    [
      'an unknown label',
      lines('id:ID,:LABEL', '1,Thing'),
      'a.csv:2:2: :LABEL: Invalid option: expected one of "Group"|"Resource"',
    ],
    [
      'a structure in JSON with no name',
      '{"data_structures":[\n{"external_id":"1"}]}',
      'a.csv:2: name: expected string, but it is missing',
    ],
  ])('%s is an error that says where', async ([, text, message]) => {
    await expect(read({ 'a.csv': text! }, { path: 'a.csv' })).rejects.toThrow(message);
  });

  test('a skipped row is listed with its id', async () => {
    const { tables, report } = await read(
      { 'a.csv': lines(HEADER, ';a;1;Table', 'g;b;2;Table') },
      { skipInvalid: true },
    );
    expect(tables.map(({ id }) => id)).toEqual(['2']);
    expect(report.skipped).toMatchObject([{ file: 'a.csv', line: 2, field: 'group', id: '1' }]);
  });

  test('an unknown column is kept with a warning, and a retired one without', async () => {
    const { assets, report } = await read({
      'a.csv': lines(`${HEADER};ou;colour;m:__proto__`, 'g;r;r;Report;Sales;red;x'),
    });
    expect(Object.entries(assets[0]!.properties!)).toEqual([
      ['truedat.group', 'g'],
      ['truedat.column.ou', 'Sales'],
      ['truedat.column.colour', 'red'],
      ['__proto__', 'x'],
    ]);
    expect(report.warnings).toMatchObject([{ code: 'unknown-field', count: 1, samples: [{ field: 'colour' }] }]);
  });

  test('two loads of the same structure merge', async () => {
    const { tables } = await read({
      'a.csv': lines(HEADER, 'g;t;t;Table', 'g;a;t/a;Column'),
      'b.csv': lines(HEADER, 'g;t;t;Table', 'g;b;t/b;Column'),
    });
    expect(tables.map(({ columns }) => columns!.map(({ name }) => name))).toEqual([['a', 'b']]);
  });
});

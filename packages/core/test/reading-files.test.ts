import { statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  findCsvHeader,
  formatDiagnostic,
  InputFile,
  LIMITS,
  parseTimestamp,
  readCsv,
  readJsonLines,
  streamJson,
} from '../src/index.ts';
import { failureOf, folderWith } from './harness.ts';

function fileWith(content, settings) {
  const path = join(folderWith({ in: content }), 'in');
  return new InputFile({ path, name: 'in', size: statSync(path).size }, settings);
}

async function gather(read, member) {
  const invalid = [];
  const batches = await Array.fromAsync(read({ invalid: (diagnostic) => invalid.push(formatDiagnostic(diagnostic)) }));
  return { [member]: batches.flatMap((batch) => batch[member]), lines: batches.flatMap(({ lines }) => lines), invalid };
}

async function csv(content, settings) {
  const file = fileWith(content, settings);
  const header = findCsvHeader(await file.head(), (keys) => keys.includes('tablename'));
  return gather((diagnostics) => readCsv(file, header, diagnostics), 'rows');
}
const jsonLines = (content) => gather((diagnostics) => readJsonLines(fileWith(content), diagnostics), 'values');

describe('CSV', () => {
  const clean = 'table_name,note\norders,"größe, ""net"""\nitems,\n';
  test.each([
    ['as it should be', clean],
    ['with a BOM and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['gzipped', gzipSync(clean)],
    ['with semicolons, and one trailing', 'Table Name;Note;\norders;"größe, ""net""";\nitems;;\n'],
    ['with tabs and no last line break', 'TABLE_NAME\tNOTE\norders\t"größe, ""net"""\nitems\t'],
    ['with a space after each comma', 'table_name, note\norders, "größe, ""net"""\nitems, \n'],
    ['with spaces in the header alone', clean.replace(',', ', ')],
    ['with a title and blank rows', `Export of 1 March\n\n${clean.replace('items', ',\n\nitems')}`],
  ])('%s gives the same rows', async (_title, content) => {
    expect(await csv(content)).toMatchObject({
      rows: [
        ['orders', 'größe, "net"'],
        ['items', ''],
      ],
      invalid: [],
    });
  });

  test('faults are reported on the line where their row starts', async () => {
    expect(await csv('table_name,note\na,"two\nlines"\nb,1,2\nc,3\nd,"open\n')).toEqual({
      rows: [
        ['a', 'two\nlines'],
        ['c', '3'],
      ],
      lines: [2, 5],
      invalid: ['in:4: the row has 3 cells, but the header has 2', 'in:6:2: a quoted value is never closed'],
    });
  });

  test('bytes that are not UTF-8 are refused until the encoding is named', async () => {
    const content = Buffer.from('table_name,note\na,größe\n', 'latin1');
    expect((await failureOf(csv(content))).message).toBe('in:2: is not valid UTF-8');
    const late = Buffer.concat([Buffer.from(`table_name,note\na,\uFFFD\n${'b,fine\n'.repeat(20_000)}`), content]);
    expect((await failureOf(csv(late))).message).toBe('in:20004: is not valid UTF-8');
    expect((await csv(content, { encoding: 'windows-1252' })).rows).toEqual([['a', 'größe']]);
  });

  test('any cells come back, wherever the chunks end', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom('"', ',', '\r\n', '\n', '顧', 'x'.repeat(9000), '\u2028') })
      .map((text) => `a${text}`);
    const property = fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom('\n', '\r\n'),
      async (rows, end) => {
        const text = [['table_name', 'note'], ...rows].map(
          (row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join(',') + end,
        );
        expect(await csv(text.join(''))).toMatchObject({ rows, invalid: [] });
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 40 });
  });
});

describe('JSON', () => {
  test.each([
    ['lines', '{"a":"x\u2028y"}\r\n\n{"a":2} '],
    ['an array', '[\n  {"a": "x\u2028y"},\n  {"a": 2}\n]\n'],
  ])('%s give their records', async (_title, content) => {
    expect(await jsonLines(content)).toMatchObject({ values: [{ a: 'x\u2028y' }, { a: 2 }], invalid: [] });
  });

  test('a broken line costs only itself, and a truncated array or gzip file is refused', async () => {
    expect(await jsonLines('{"a":1}\n{"a":\n{"a":3}')).toEqual({
      values: [{ a: 1 }, { a: 3 }],
      lines: [1, 3],
      invalid: ['in:2: the JSON is cut short'],
    });
    expect((await failureOf(jsonLines('[{"a":1},\n{"a":2}'))).diagnostics[0].message).toBe('the JSON is cut short');
    expect((await failureOf(jsonLines(gzipSync('{"a":1}\n').subarray(0, -4)))).message).toMatch(
      /^in: the gzip data is damaged or cut short/,
    );
  });

  test('lines that end in CR alone are named as the cause', async () => {
    expect((await jsonLines('{"a":1}\r{"a":2}\r')).invalid).toEqual(['in:1: its lines end in CR alone']);
  });

  test('streamed elements and the rest add up to the document', async () => {
    const long = fc.string({ unit: fc.constantFrom('\\', '"', '[', '},', 'x'.repeat(20_000)) });
    const property = fc.property(
      fc.array(fc.oneof(fc.jsonValue(), long)),
      long,
      fc.constantFrom(0, 2),
      async (items, before, indent) => {
        const text = JSON.stringify({ before, items, after: [1] }, null, indent);
        const parts = await Array.fromAsync(streamJson(fileWith(text), (path) => path.join() === 'items'));
        expect(parts.pop().rest).toEqual({ before, items: [], after: [1] });
        expect(parts.flatMap(({ values }) => values)).toEqual(JSON.parse(text).items);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });

  test('input past a limit is refused', async () => {
    expect((await failureOf(jsonLines('['.repeat(100_000)))).message).toBe(
      'in: the JSON is nested deeper than the limit of 500 levels',
    );
    expect((await failureOf(jsonLines(`{"a":"${'x'.repeat(LIMITS.recordLength)}"}`))).message).toBe(
      'in:1: the line is over the limit of 64 MiB',
    );
    const bomb = fileWith(Buffer.concat(Array.from({ length: 300 }).fill(gzipSync(Buffer.alloc(2 ** 20)))));
    const drain = async () => {
      for await (const _chunk of bomb.bytes());
    };
    expect((await failureOf(drain())).message).toBe('in: the decompressed content is over the limit of 256 MiB');
  });
});

describe('dates', () => {
  test.each([
    ['2026-03-25 14:05:00', '2026-03-25T14:05:00Z'],
    ['2026-03-25T14:05:00.250+01:00', '2026-03-25T14:05:00.250+01:00'],
    ['2026/3/25', '2026-03-25T00:00:00Z'],
    ['25.03.2026 14:05', '2026-03-25T14:05:00Z'],
    ['3/25/2026 2:05 PM', '2026-03-25T14:05:00Z'],
    ['25 Mar 2026', '2026-03-25T00:00:00Z'],
    ['March 25, 2026', '2026-03-25T00:00:00Z'],
  ])('%s is read', (text, timestamp) => expect(parseTimestamp(text)).toBe(timestamp));

  test('one that could be two days, or is none, is never guessed', () => {
    expect(parseTimestamp('03/04/2026').hint).toBe("Set the source's option dateOrder to dmy or mdy.");
    expect(parseTimestamp('03/04/2026', 'dmy')).toBe('2026-04-03T00:00:00Z');
    expect(parseTimestamp('2026-02-30').problem).toBe('"2026-02-30" is not a date or time');
  });
});

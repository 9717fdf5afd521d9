// What the server makes of single values.
import { type Diagnostic, type Diagnostics, headerKey, parseBoolean } from '@metaferry/core';
import { DATA_TYPE_CLASSES } from '../format/data-types.ts';
import type { LayoutName } from '../format/layouts.ts';
import { clash, CLASS_HEADER } from '../format/metadata.ts';
import { nodeSchema, relSchema } from '../format/schema.ts';
import { isTooLong, MAX_NAME_LENGTH } from '../format/text.ts';
import { isMetadata, type LoadFile } from '../read/load-file.ts';
import type { RowWatcher } from '../read/parts.ts';

interface Rule extends Pick<Diagnostic, 'code' | 'message' | 'hint'> {
  severity: 'invalid' | 'warn';
  isBroken(text: string): boolean;
}

export const TOO_LONG: Rule = {
  severity: 'invalid',
  code: 'too-long',
  message: `is longer than ${MAX_NAME_LENGTH} characters, which crashes the load`,
  hint: 'Shorten it.',
  isBroken: isTooLong,
};

const doubtful = (message: string, isBroken: Rule['isBroken']): Rule => ({
  severity: 'warn',
  code: 'doubtful-value',
  message,
  isBroken,
});

/** Any other word is reported when the row is parsed. */
const spelledExactly = (words: readonly string[]): Rule => ({
  severity: 'invalid',
  code: 'invalid-record',
  message: `must be spelled exactly ${words.join(' or ')}`,
  isBroken: (text) => words.some((word) => word !== text && headerKey(word) === headerKey(text)),
});

const BOOLEAN = doubtful(
  'is no spelling of true or false, and is taken as false',
  (text) => parseBoolean(text) === undefined,
);
const METADATA_RULES = {
  'm:nullable': BOOLEAN,
  'm:order': doubtful('is no unsigned number, so the field is listed last', (text) => !/^\d+(?:\.\d+)?$/.test(text)),
  [CLASS_HEADER]: doubtful(`is none of ${DATA_TYPE_CLASSES.join(', ')}`, (text) => !DATA_TYPE_CLASSES.includes(text)),
};
const NODE_FLAG = doubtful(
  'is true only when written as "true"',
  (text) => text !== 'true' && parseBoolean(text) !== false,
);

const RULES: Record<LayoutName, Record<string, Rule>> = {
  structures: { group: TOO_LONG, name: TOO_LONG, type: TOO_LONG, class: TOO_LONG, ...METADATA_RULES },
  fields: { field_name: TOO_LONG, nullable: BOOLEAN, ...METADATA_RULES },
  relations: {},
  nodes: { ':LABEL': spelledExactly(nodeSchema.shape[':LABEL'].options) },
  rels: { ':TYPE': spelledExactly(relSchema.shape[':TYPE'].options) },
};

export function watchValues({ file, layout, header, at, others }: LoadFile, diagnostics: Diagnostics): RowWatcher {
  const rules = new Map(Object.entries(RULES[layout]));
  const columns = [...Object.entries(at).map(([name, index]) => ({ header: name, index })), ...others];
  const ruled = columns.flatMap(({ header: name, index }) => {
    const rule = layout === 'nodes' && name.endsWith(':boolean') ? NODE_FLAG : rules.get(name);
    return rule ? { rule, index } : [];
  });
  const nested =
    layout === 'structures' || layout === 'fields' ? others.filter((other) => isMetadata(other.header)) : [];
  const clashes = nested.flatMap((outer) =>
    nested
      .filter((inner) => inner.header.length > outer.header.length && clash(outer.header, inner.header))
      .map((inner) => ({ outer, inner })),
  );
  const where = (line: number, index: number) => ({
    file: file.name,
    line,
    column: index + 1,
    field: header.names[index],
  });

  return {
    // The check of the physical lines has reported the quoting.
    invalid() {},
    onRagged(cells, line) {
      const outcome = cells.length > header.names.length ? 'drops the surplus' : 'takes the rest as empty';
      const message = `the row has ${cells.length} cells and the header ${header.names.length}; the server ${outcome}`;
      diagnostics.warn({ code: 'ragged-row', file: file.name, line, message });
      return header.names.map((_name, index) => cells[index] ?? '');
    },
    onRow(row, line) {
      for (const { rule, index } of ruled) {
        if (!row[index] || !rule.isBroken(row[index])) continue;
        diagnostics[rule.severity]({ code: rule.code, ...where(line, index), message: rule.message, hint: rule.hint });
      }
      for (const { outer, inner } of clashes) {
        if (!row[outer.index] || !row[inner.index]) continue;
        const message = `is filled as well as ${outer.header}, which crashes the load`;
        diagnostics.invalid({
          code: 'nested-metadata',
          ...where(line, inner.index),
          message,
          hint: 'Rename one of them.',
        });
      }
      const index = row.findIndex((text) => text.includes('\0'));
      if (index === -1) return;
      const message = 'holds a NUL character, which the server cannot store';
      diagnostics.invalid({ code: 'nul-character', ...where(line, index), message, hint: 'Remove it.' });
    },
  };
}

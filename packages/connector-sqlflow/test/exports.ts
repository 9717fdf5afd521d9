import {
  type CatalogRecord,
  describeRef,
  displayName,
  formatDiagnostic,
  isMetaferryError,
  readAll,
} from '@metaferry/core';
import { type Files, folderWith } from '@metaferry/testkit';
import { sqlflowSource } from '../src/index.ts';

export async function readWith(options: Record<string, unknown>, skipInvalid = false) {
  const { records, report } = await readAll({ sources: [{ use: sqlflowSource, with: options }], skipInvalid });
  return {
    records,
    report,
    tables: records.flatMap((record) =>
      record.type === 'table'
        ? `${displayName(record.name)}(${record.columns?.map(({ name }) => name).join() ?? ''})`
        : [],
    ),
    assets: records.filter((record) => record.type === 'asset'),
    edges: edgesIn(records, () => true),
    columnEdges: edgesIn(records, ({ from, to }) => from.ref === 'column' && to.ref === 'column'),
    warnings: report.warnings.flatMap(({ samples }) => samples.map(({ code, message }) => `${code}: ${message}`)),
  };
}

export const readFiles = (files: Files) => readWith({ path: folderWith(files) });
export const readExport = (content: string | Uint8Array | object) =>
  readFiles({
    export: typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  });

/** What the user is told, without the temporary folder. */
export async function failureOf(reading: Promise<unknown>): Promise<string> {
  const error: unknown = await reading.then(
    () => new Error('the reading succeeded'),
    (reason: unknown) => reason,
  );
  if (!isMetaferryError(error)) throw error;
  return error.diagnostics
    .map((one) => formatDiagnostic({ ...one, file: one.file?.replace(/.*[/\\]/, '') }))
    .join('\n');
}

/** Sorted; `->` is direct, `~>` is indirect, and a relation has its name. */
function edgesIn(records: CatalogRecord[], wanted: (edge: CatalogRecord & { type: 'edge' }) => boolean): string[] {
  return records
    .filter((record) => record.type === 'edge')
    .filter(wanted)
    .map(
      ({ from, to, kind, name }) =>
        `${describeRef(from)} ${name ?? (kind === 'direct' ? '->' : '~>')} ${describeRef(to)}`,
    )
    .sort();
}

/**
 * A flat model from lines such as `RS-1.total <- orders.net orders.tax`, where `<~` is `fdr`. An object whose name
 * starts with a capital is a result set, unless `types` says otherwise.
 */
export function modelOf(lines: readonly string[], types: Record<string, string> = {}) {
  const objects = new Map<
    string,
    { id: string; name: string; type: string; columns: { id: string; name: string }[] }
  >();
  const ids = new Map<string, string>();
  const idOf = (text: string) => ids.getOrInsert(text, String(ids.size + 1));
  const end = (text: string) => {
    const [parentName, column] = [text.slice(0, text.lastIndexOf('.')), text.slice(text.lastIndexOf('.') + 1)];
    const type = types[parentName] ?? (/^[A-Z]/.test(parentName) ? 'select_list' : 'table');
    const owner = objects.getOrInsert(parentName, { id: idOf(parentName), name: parentName, type, columns: [] });
    if (!ids.has(text)) owner.columns.push({ id: idOf(text), name: column });
    return { id: idOf(text), column, parentId: owner.id, parentName } as Record<string, unknown>;
  };
  const relationships = lines.map((line) => {
    const [target, arrow, ...sources] = line.split(' ');
    const flow = { type: arrow === '<-' ? 'fdd' : 'fdr', target: end(target!), sources: sources.map(end) };
    return flow as typeof flow & Record<string, unknown>;
  });
  return { dbvendor: 'dbvoracle', dbobjs: [...objects.values()] as Record<string, unknown>[], relationships };
}

export const LOAD = modelOf(['RS-1.total <- orders.net orders.tax', 'sales.total <- RS-1.total']);
export const LOAD_EDGES = ['orders -> sales', 'orders.net -> sales.total', 'orders.tax -> sales.total'];

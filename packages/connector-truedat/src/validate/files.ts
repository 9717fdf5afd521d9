import {
  type Diagnostic,
  type Diagnostics,
  type InputFile,
  type Location,
  SpillMap,
  streamJson,
} from '@metaferry/core';
import { openFiles, reportUnknownColumns } from '../read/load-file.ts';
import { Parts } from '../read/parts.ts';
import { RelationGraph } from '../relation-graph.ts';
import { checkDialect } from './dialect.ts';
import { SeenIds } from './seen-ids.ts';
import { TOO_LONG, watchValues } from './values.ts';

/** Reports on a field of a part, with its column if the part came from a CSV file. */
type Report = (part: Location, field: string, finding: Pick<Diagnostic, 'code' | 'message' | 'hint'>) => void;
interface Reports extends Record<'invalid' | 'warn', Report> {
  missing: (part: Location, field: string, id: string, among: 'structures' | 'nodes') => void;
}

/** Checks the files as one upload of structures and one of lineage. */
export async function validateFiles(inputs: readonly InputFile[], diagnostics: Diagnostics): Promise<void> {
  const files = await openFiles(inputs);
  for (const source of files.csv) {
    await checkDialect(source, diagnostics);
    reportUnknownColumns(source, diagnostics);
  }
  for (const file of files.json) await checkDomainKey(file, diagnostics);

  const columns = new Map(files.csv.map(({ file, at }) => [file.name, at as Record<string, number | undefined>]));
  const reporter =
    (severity: 'invalid' | 'warn'): Report =>
    ({ file, line }, field, finding) => {
      const index = columns.get(file!)?.[field];
      diagnostics[severity]({ ...finding, file, line, ...(index !== undefined && { column: index + 1 }), field });
    };
  // A row that has a fault of its own is not missing as well.
  using faulty = new SpillMap();
  const invalid: Diagnostics['invalid'] = (finding) => {
    if (finding.id) faulty.set(finding.id, '');
    diagnostics.invalid(finding);
  };
  const reports: Reports = {
    invalid: reporter('invalid'),
    warn: reporter('warn'),
    missing(part, field, id, among) {
      if (faulty.has(id)) return;
      const hint = 'It must be in the same upload, even if Truedat has it already.';
      reports.invalid(part, field, { code: 'missing-end', message: `"${id}" is not among the ${among}`, hint });
    },
  };
  const parts = new Parts(files, { ...diagnostics, invalid }, (source) => watchValues(source, diagnostics));
  await checkStructures(parts, reports, (file) => columns.has(file));
  await checkLineage(parts, reports);
}

async function checkDomainKey(file: InputFile, { invalid }: Diagnostics): Promise<void> {
  for await (const batch of streamJson(file, (path) => path.length === 1)) {
    if (!('rest' in batch) || Object.hasOwn(batch.rest as object, 'domain')) continue;
    const message = 'is missing, so the server loads nothing';
    invalid({ code: 'missing-domain', file: file.name, field: 'domain', message, hint: 'Add it; it may be null.' });
  }
}

async function checkStructures(parts: Parts, { invalid, warn, missing }: Reports, isCsv: (file: string) => boolean) {
  using structureIds = new SeenIds();
  using fieldIds = new SeenIds();
  const repeated = (id: string) => ({
    code: 'repeated-id',
    message: `"${id}" is the id of an earlier structure`,
    hint: 'Give each its own id.',
  });

  for await (const structures of parts.structures()) {
    for (const structure of structures) {
      const { external_id: id, file } = structure;
      if (!structureIds.add(id, file!)) invalid(structure, 'external_id', repeated(id));
      if (isCsv(file!)) continue;
      const { code, message, hint } = TOO_LONG;
      for (const field of ['group', 'name', 'type', 'class'] as const) {
        if (TOO_LONG.isBroken(structure[field])) invalid(structure, field, { code, message, hint });
      }
    }
  }

  using graph = new RelationGraph();
  for await (const fields of parts.fields()) {
    for (const field of fields) {
      const [id, parent] = [field.external_id, field.parents![0]!];
      if (!structureIds.has(parent)) missing(field, 'external_id', parent, 'structures');
      if (!fieldIds.add(id, field.file!) || structureIds.has(id)) invalid(field, 'field_name', repeated(id));
      else graph.addLeaf(parent, id);
    }
  }

  for await (const relations of parts.relations()) {
    for (const relation of relations) {
      for (const end of ['parent_external_id', 'child_external_id'] as const) {
        const id = relation[end];
        if (!structureIds.has(id) && !fieldIds.has(id)) missing(relation, end, id, 'structures');
      }
      const { parent_external_id: parent, child_external_id: child, type } = relation;
      const outcome = graph.add(parent, child, type === 'default' ? '' : type);
      if (outcome === 'repeated') {
        warn(relation, 'child_external_id', { code: 'repeated-relation', message: 'repeats an earlier relation' });
      } else if (outcome === 'cycle') {
        const message = `"${child}" is an ancestor of "${parent}", and a cycle crashes the load`;
        invalid(relation, 'child_external_id', {
          code: 'relation-cycle',
          message,
          hint: 'Remove one of its relations.',
        });
      }
    }
  }
}

async function checkLineage(parts: Parts, { invalid, warn, missing }: Reports): Promise<void> {
  using labels = new SpillMap();
  /** By id, where each Resource stands that no Group has been seen to contain. */
  using loose = new SpillMap();
  using groups = new SpillMap();
  using pairs = new SpillMap();

  for await (const nodes of parts.nodes()) {
    for (const { id, label, file, line } of nodes) {
      if (labels.has(id)) {
        warn({ file, line }, ':ID', { code: 'repeated-id', message: `"${id}" is repeated, and the server keeps one` });
        continue;
      }
      labels.set(id, label);
      if (label === 'Resource') loose.set(id, JSON.stringify({ file, line }));
    }
  }

  for await (const rels of parts.rels()) {
    for (const rel of rels) {
      const { start, end, type } = rel;
      const pair = JSON.stringify([start, end]);
      if (pairs.has(pair)) {
        warn(rel, ':END_ID', {
          code: 'repeated-relation',
          message: 'repeats an earlier pair, and the server keeps one',
        });
        continue;
      }
      pairs.set(pair, '');
      for (const [field, id] of [
        [':START_ID', start],
        [':END_ID', end],
      ] as const) {
        const label = labels.get(id);
        const isWrong = type === 'DEPENDS' ? label === 'Group' : label === 'Resource' && field === ':START_ID';
        const rule = type === 'DEPENDS' ? 'DEPENDS links only Resources' : 'only a Group can contain';
        if (label === undefined) missing(rel, field, id, 'nodes');
        else if (isWrong) invalid(rel, field, { code: 'wrong-label', message: `"${id}" is a ${label}, but ${rule}` });
      }
      if (type === 'DEPENDS' || labels.get(start) === 'Resource') continue;
      const group = groups.get(end);
      if (group === undefined) groups.set(end, start);
      else invalid(rel, ':END_ID', { code: 'two-groups', message: `"${end}" is in the Group "${group}" already` });
      loose.delete(end);
    }
  }

  for (const [id, where] of loose) {
    const finding = {
      code: 'loose-resource',
      message: `the Resource "${id}" is in no Group`,
      hint: 'Add a CONTAINS row for it.',
    };
    invalid(JSON.parse(where) as Location, ':ID', finding);
  }
}

import { setImmediate } from 'node:timers/promises';
import { SnapshotPairing } from '../changes/pairing.ts';
import { LineageGraph } from '../lineage/graph.ts';
import type { SnapshotRecord } from '../model/records.ts';
import { read } from '../pipeline/read.ts';
import type { ReadReport } from '../pipeline/report.ts';
import type { ReadSettings, Schemas, SinkUse } from '../pipeline/settings.ts';
import { parseOptions } from '../plugin/options.ts';
import { carriesOf } from '../plugin/sink.ts';
import { type DiffChanges, FoundChanges } from './found-changes.ts';
import { Spelling } from './spelling.ts';
import { StoredInput } from './stored-input.ts';
import { type Ability, Translation } from './translation.ts';

export interface DiffInput<Sources extends Schemas = Schemas> extends ReadSettings<Sources, []> {
  /** The sink that writes this input's format, which declares what the format can state. */
  writtenBy?: SinkUse;
}

export interface Diff extends DiffChanges {
  /** Where the formats differ, fields such as `column.description` that one input uses and the other never does. */
  fieldsNotCompared: string[];
  old: ReadReport;
  new: ReadReport;
}

/** Compares two inputs, leaving out their activity. If their formats differ, it compares only what both can state. */
export function diff<const Old extends Schemas, const New extends Schemas>(
  oldInput: DiffInput<Old>,
  newInput: DiffInput<New>,
): Promise<Diff> {
  return compare(oldInput as DiffInput, newInput as DiffInput);
}

async function compare(oldInput: DiffInput, newInput: DiffInput): Promise<Diff> {
  using scratch = new DisposableStack();
  const [before, after] = [scratch.use(new StoredInput()), scratch.use(new StoredInput())];
  const reports = { old: await store(oldInput, before), new: await store(newInput, after) };

  const formatsDiffer = differInFormat({ ...oldInput, report: reports.old }, { ...newInput, report: reports.new });
  const translations = formatsDiffer
    ? {
        old: scratch.use(new Translation(abilityOf(newInput, after))),
        new: scratch.use(new Translation(abilityOf(oldInput, before))),
      }
    : undefined;
  const ignoresCase = oldInput.sources.some(({ use }) => use.ignoresCase);
  const spelling = formatsDiffer || ignoresCase ? new Spelling(before, after) : undefined;
  const oldLineage = scratch.use(new LineageGraph(['downstream']));

  function* respelled() {
    for (const batch of before.batches()) {
      for (const record of batch) {
        spelling?.respell(record);
        oldLineage.add(record);
      }
      yield batch;
    }
  }
  async function* oldLines() {
    for (const batch of translations?.old.translate(respelled()) ?? respelled()) yield linesOf(batch);
  }

  const found = new FoundChanges(translations, before.authoredFields.intersection(after.authoredFields));
  await using pairing = new SnapshotPairing(oldLines(), (old, now) => found.add(old, now));
  for (const batch of translations?.new.translate(after.batches()) ?? after.batches()) {
    // Nothing else here yields to the event loop, where a signal to stop arrives.
    await setImmediate(undefined, { signal: newInput.signal });
    await pairing.add(batch, linesOf(batch));
  }
  await pairing.end();
  const oneSided = formatsDiffer ? [...before.authoredFields.symmetricDifference(after.authoredFields)] : [];
  return { ...found.result(oldLineage), fieldsNotCompared: oneSided.sort(), ...reports };
}

const store = (input: DiffInput, stored: StoredInput) =>
  read(input, async (batches) => {
    for await (const batch of batches) stored.add(batch);
  });

const SYNTAX = /\.(csv|json|xml)l?(?:\.gz)?$/i;

type Side = DiffInput & { report: ReadReport };

function differInFormat(before: Side, after: Side): boolean {
  const connectorsOf = ({ report }: Side) => new Set(report.sources.map(({ connector }) => connector));
  const [fewer, more] = [before, after].sort((a, b) => connectorsOf(a).size - connectorsOf(b).size) as [Side, Side];
  if (!connectorsOf(fewer).isSubsetOf(connectorsOf(more))) return true;
  // Unless a conversion could have made the smaller input, it is the same export with a part missing.
  if (connectorsOf(fewer).size < connectorsOf(more).size) return fewer.writtenBy !== undefined;
  // One connector may read several formats, such as JSON and CSV, which do not state the same things.
  const syntaxesOf = ({ report: { sources } }: Side) =>
    new Set(sources.flatMap(({ files }) => files.flatMap((file) => SYNTAX.exec(file)?.[1]?.toLowerCase() ?? [])));
  const [old, now] = [syntaxesOf(before), syntaxesOf(after)];
  return old.size > 0 && now.size > 0 && old.isDisjointFrom(now);
}

const linesOf = (records: SnapshotRecord[]) => records.map((record) => JSON.stringify(record));

function abilityOf({ writtenBy }: DiffInput, { sorts }: StoredInput): Ability {
  if (!writtenBy) return { sorts };
  return { carries: carriesOf(writtenBy.use, parseOptions(writtenBy.use, writtenBy.with).own) };
}

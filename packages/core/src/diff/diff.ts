import { setImmediate } from 'node:timers/promises';
import { SnapshotPairing } from '../changes/pairing.ts';
import { LineageGraph } from '../lineage/graph.ts';
import { type Counts, inKindOrder } from '../model/items.ts';
import type { SnapshotRecord } from '../model/records.ts';
import { read } from '../pipeline/read.ts';
import type { Changes, ReadReport } from '../pipeline/report.ts';
import type { ReadSettings, Schemas, SinkUse } from '../pipeline/settings.ts';
import { parseOptions } from '../plugin/options.ts';
import { carriesOf } from '../plugin/sink.ts';
import { type Ability, CommonGround } from './common-ground.ts';
import { type DiffChange, FoundChanges } from './found-changes.ts';
import { Spelling } from './spelling.ts';
import { StoredInput } from './stored-input.ts';

export interface DiffInput<Sources extends Schemas = Schemas> extends ReadSettings<Sources, []> {
  /** The sink that writes this input's format, which declares what the format can state. */
  writtenBy?: SinkUse;
}

export interface Diff extends Omit<Changes, 'samples'> {
  changes: DiffChange[];
  /** Where the formats differ, the items of either input that the other cannot state. */
  notCompared: Counts;
  old: ReadReport;
  new: ReadReport;
}

/** Compares two inputs, leaving out their activity. If their formats differ, it compares only what both can state. */
export async function diff<const Old extends Schemas, const New extends Schemas>(
  oldInput: DiffInput<Old>,
  newInput: DiffInput<New>,
): Promise<Diff> {
  const inputs = [oldInput, newInput] as DiffInput[];
  using before = new StoredInput();
  using after = new StoredInput();
  const reports = { old: await store(inputs[0]!, before), new: await store(inputs[1]!, after) };

  const [oldFormats, newFormats] = inputs.map(({ sources }) => new Set(sources.map(({ use }) => use.name)));
  const formatsDiffer = oldFormats!.symmetricDifference(newFormats!).size > 0;
  const ground = formatsDiffer
    ? new CommonGround([abilityOf(inputs[0]!, before), abilityOf(inputs[1]!, after)])
    : undefined;
  const ignoresCase = inputs.some(({ sources }) => sources.some(({ use }) => use.ignoresCase));
  const spelling = formatsDiffer || ignoresCase ? new Spelling(before, after) : undefined;
  using oldLineage = new LineageGraph(['downstream']);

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
    for (const batch of ground?.reduce(respelled()) ?? respelled()) yield linesOf(batch);
  }

  const found = new FoundChanges(formatsDiffer);
  await using pairing = new SnapshotPairing(oldLines(), (old, now) => found.add(old, now));
  for (const batch of ground?.reduce(after.batches()) ?? after.batches()) {
    // Nothing else here yields to the event loop, where a signal to stop arrives.
    await setImmediate(undefined, { signal: newInput.signal });
    await pairing.add(batch, linesOf(batch));
  }
  await pairing.end();
  return { ...found.result(oldLineage), notCompared: inKindOrder(ground?.setAside ?? {}), ...reports };
}

const store = (input: DiffInput, stored: StoredInput) =>
  read(input, async (batches) => {
    for await (const batch of batches) stored.add(batch);
  });

const linesOf = (records: SnapshotRecord[]) => records.map((record) => JSON.stringify(record));

function abilityOf({ writtenBy }: DiffInput, { sorts }: StoredInput): Ability {
  if (!writtenBy) return { sorts };
  return { carries: carriesOf(writtenBy.use, parseOptions(writtenBy.use, writtenBy.with).own) };
}

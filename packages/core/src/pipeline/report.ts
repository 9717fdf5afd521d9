// What a run tells its caller. It is plain JSON, and holds no secret.
import type { Diagnostic } from '../faults/diagnostic.ts';
import type { Loss } from '../loss/carries.ts';
import type { Counts, ItemKind } from '../model/items.ts';

export interface WarningGroup {
  code: string;
  count: number;
  /** The first few. */
  samples: Diagnostic[];
}

export interface LossGroup extends Loss {
  count: number;
  /** The names of the first few items. */
  samples: string[];
}

export interface SourceReport {
  /** The connector's name, or `secoda-2` for its second use, unless the run names it. */
  name: string;
  connector: string;
  /** The files that a file source read. */
  files: string[];
  /** Before merging, so a table given in fragments counts once for each. */
  read: Counts;
}

export interface ReadReport {
  time: string;
  sources: SourceReport[];
  /** After merging and filters. */
  catalog: Counts;
  /** What filters left out. */
  filtered: Counts;
  warnings: WarningGroup[];
  /** Every invalid record that `skipInvalid` passed over. */
  skipped: Diagnostic[];
  notes: string[];
}

export interface Change {
  change: 'added' | 'changed' | 'removed';
  kind: ItemKind;
  name: string;
  /** For `changed`, the fields that differ. */
  fields?: string[];
}

export interface Changes {
  added: Counts;
  changed: Counts;
  removed: Counts;
  /** The first few of each sort and kind, and in a dry run every removal. */
  samples: Change[];
}

export interface SinkLosses {
  name: string;
  connector: string;
  losses: LossGroup[];
}

export interface SinkReport extends SinkLosses {
  /** The folder or store, and the service, that it delivers to. */
  out?: string;
  upload?: string;
  files: { name: string; rows: number; bytes: number }[];
  /** `accepted`: the service took the upload but cannot confirm the load. `withheld`: a dry, refused or failed run. */
  delivery: 'published' | 'accepted' | 'withheld' | 'failed';
}

/** A run before anything is published. */
export interface RunOverview extends ReadReport {
  sinks: SinkLosses[];
  /** Since the last published snapshot, in a run with state. On a first run, everything is added. */
  changes?: Changes & { firstRun: boolean };
}

export interface RunReport extends RunOverview {
  dryRun: boolean;
  sinks: SinkReport[];
}

/** How many examples a report gives of each warning, loss or change. */
export const SAMPLES = 5;

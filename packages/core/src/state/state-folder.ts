import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { MetaferryError } from '../faults/errors.ts';
import { tryLock } from '../io/file-lock.ts';
import { InputFile } from '../io/input-file.ts';
import { readLines } from '../io/lines.ts';
import { replaceFile } from '../io/replace-file.ts';
import { timestampSchema } from '../model/timestamps.ts';
import { FileWriter, fingerprintOf } from '../output/file-writer.ts';
import { fingerprintsSchema } from '../output/folder.ts';
import { Workspace } from '../output/workspace.ts';
import { markSchema } from './marks.ts';

const STATE_VERSION = 1;
const STATE_FILE = 'state.json';
const SNAPSHOT_FILE = /^snapshot-\d+-[\da-f]{8}\.jsonl$/;

/** A snapshot is named for its size and checksum, and never changes. */
const snapshotName = (fingerprint: string) => `snapshot-${fingerprint.replace(':', '-')}.jsonl`;
const snapshot = z.string().regex(SNAPSHOT_FILE);

/** What one sink was last given. */
const deliverySchema = z.strictObject({
  snapshot,
  /** A digest of the service that it uploaded to. */
  upload: z.string().optional(),
  /** By `<type> <source>`, and then ` in <scope>` if the run has one. */
  marks: z.record(z.string(), markSchema),
});
export type Delivery = z.infer<typeof deliverySchema>;

const stateSchema = z.strictObject({
  version: z.literal(STATE_VERSION),
  lastRun: timestampSchema.optional(),
  /** The newest snapshot that any sink was given. */
  latest: snapshot.optional(),
  sinks: z.record(z.string(), deliverySchema),
  /** Deliveries that were about to be made, with their files. The output folder says whether they were. */
  pending: z.record(z.string(), z.strictObject({ delivery: deliverySchema, files: fingerprintsSchema })),
});
export type State = z.infer<typeof stateSchema>;

/** The folder that keeps `state.json` and the snapshots that it names. */
export class StateFolder implements Disposable {
  readonly state: State;
  readonly #path: string;
  readonly #shownAs: string;
  readonly #held: DisposableStack;
  #workspace: Workspace | undefined;

  /** `forWriting` locks out other runs until it is disposed of. */
  static open(path: string, shownAs: string, forWriting: boolean): StateFolder {
    using held = new DisposableStack();
    if (forWriting) {
      mkdirSync(path, { recursive: true });
      if (!held.use(tryLock(join(path, 'lock')))) {
        const hint = 'Wait for it to end. The lock goes with its process, so there is nothing to delete.';
        throw new MetaferryError({ code: 'locked', file: shownAs, message: 'is locked by another run', hint });
      }
    }
    return new StateFolder(path, shownAs, held);
  }

  private constructor(path: string, shownAs: string, held: DisposableStack) {
    this.#path = path;
    this.#shownAs = shownAs;
    this.state = this.#read();
    this.#held = held.move();
  }

  /** Throws unless each snapshot is as it was written. */
  verify(): void {
    for (const name of this.#snapshotsInUse()) {
      const path = join(this.#path, name);
      if (!existsSync(path)) throw this.#damaged(name, 'is missing');
      if (snapshotName(fingerprintOf(path)) !== name) throw this.#damaged(name, 'is damaged');
    }
  }

  /** The lines of a snapshot, below its header. */
  async *lines(name: string): AsyncGenerator<string[]> {
    const path = join(this.#path, name);
    const file = new InputFile({ path, name: join(this.#shownAs, name), size: statSync(path).size });
    // A line is a whole table, however wide.
    for await (const { lines, firstLine } of readLines(file, Infinity)) yield firstLine === 1 ? lines.slice(1) : lines;
  }

  draftSnapshot(): FileWriter {
    return this.#held.use(new FileWriter('the snapshot', this.#draft('snapshot')));
  }

  /** Moves a finished draft in, and returns its name. */
  keepSnapshot(draft: FileWriter): string {
    // A snapshot with no state file beside it would mean damage.
    if (!existsSync(join(this.#path, STATE_FILE))) this.save();
    const name = snapshotName(draft.fingerprint);
    renameSync(draft.path, join(this.#path, name));
    return name;
  }

  /** Writes `state`, then removes the snapshots that it no longer names. */
  save(): void {
    replaceFile(join(this.#path, STATE_FILE), `${JSON.stringify(this.state, null, 2)}\n`, this.#draft(STATE_FILE));
    const inUse = this.#snapshotsInUse();
    for (const name of this.#snapshotFiles()) if (!inUse.has(name)) rmSync(join(this.#path, name));
  }

  [Symbol.dispose](): void {
    this.#held.dispose();
  }

  #draft(name: string): string {
    this.#workspace ??= this.#held.use(new Workspace(this.#path));
    return join(this.#workspace.path, name);
  }

  #snapshotsInUse(): Set<string> {
    const { latest, sinks, pending } = this.state;
    const deliveries = [...Object.values(sinks), ...Object.values(pending).map(({ delivery }) => delivery)];
    return new Set([...(latest ? [latest] : []), ...deliveries.map((delivery) => delivery.snapshot)]);
  }

  #snapshotFiles(): string[] {
    return existsSync(this.#path) ? readdirSync(this.#path).filter((name) => SNAPSHOT_FILE.test(name)) : [];
  }

  #read(): State {
    const path = join(this.#path, STATE_FILE);
    if (!existsSync(path)) {
      if (this.#snapshotFiles().length > 0) throw this.#damaged(STATE_FILE, 'is missing');
      return { version: STATE_VERSION, sinks: {}, pending: {} };
    }
    const text = readFileSync(path, 'utf8');
    let stored: { version?: unknown } | null;
    try {
      stored = JSON.parse(text) as typeof stored;
    } catch {
      throw this.#damaged(STATE_FILE, 'is damaged');
    }
    if (typeof stored?.version === 'number' && stored.version > STATE_VERSION) {
      throw new MetaferryError({
        code: 'newer-state',
        file: join(this.#shownAs, STATE_FILE),
        message: `is from a newer metaferry: it has state version ${stored.version}, and this release reads version ${STATE_VERSION}`,
        hint: 'Upgrade metaferry.',
      });
    }
    const { data } = stateSchema.safeParse(stored);
    if (!data) throw this.#damaged(STATE_FILE, 'is damaged');
    return data;
  }

  #damaged(name: string, fault: string): MetaferryError {
    return new MetaferryError({
      code: 'damaged-state',
      file: join(this.#shownAs, name),
      message: `${fault}, so the state cannot tell what this run would remove`,
      hint: `Restore ${this.#shownAs} from a backup. Deleting it starts afresh: that run is not guarded, and repeats all activity.`,
    });
  }
}

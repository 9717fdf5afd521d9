import { existsSync, lstatSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { MetaferryError } from '../faults/errors.ts';
import { replaceFile } from '../io/replace-file.ts';
import { type FileWriter, fingerprintOf } from './file-writer.ts';

const MANIFEST = '.metaferry.json';

export const fingerprintsSchema = z.record(z.string(), z.string());
export type Fingerprints = z.infer<typeof fingerprintsSchema>;

/** `files` are those that metaferry wrote here. `unfinished` are those of a publication that is under way, or was cut off. */
const manifestSchema = z.object({
  version: z.literal(1),
  files: fingerprintsSchema,
  unfinished: fingerprintsSchema.optional(),
});
type Manifest = z.infer<typeof manifestSchema>;

export const fingerprintsOf = (files: readonly FileWriter[]): Fingerprints =>
  Object.fromEntries(files.map((file) => [file.name, file.fingerprint]));

/** A local output folder. A hidden manifest in it says which files are metaferry's; no other is replaced or removed. */
export class OutputFolder {
  readonly path: string;
  readonly #shownAs: string;

  constructor(path: string, shownAs: string) {
    this.path = path;
    this.#shownAs = shownAs;
  }

  /** A publication of exactly these files was finished here, though they may have been collected since. */
  hasPublished(expected: Fingerprints): boolean {
    const { files, unfinished } = this.#readManifest();
    return !unfinished && Object.entries(expected).every(([name, fingerprint]) => files[name] === fingerprint);
  }

  /** Publishing would change or remove a file that is here. Call it after `assertFree`. */
  wouldAlter(files: readonly FileWriter[], outdated: readonly string[]): boolean {
    const differs = ({ name, fingerprint }: FileWriter) =>
      this.#exists(name) && fingerprintOf(join(this.path, name)) !== fingerprint;
    return files.some(differs) || outdated.some((name) => this.#exists(name));
  }

  /** Throws if publishing these files would replace somebody else's. */
  assertFree(files: readonly FileWriter[]): void {
    const manifest = this.#readManifest();
    const foreign = files.filter(
      ({ name, fingerprint }) => this.#exists(name) && !this.#isOurs(name, manifest, fingerprint),
    );
    if (foreign.length === 0) return;
    throw new MetaferryError(
      foreign.map(({ name }) => ({
        code: 'foreign-file',
        file: join(this.#shownAs, name),
        message: `is in the way, and ${Object.hasOwn(manifest.files, name) ? 'was changed after metaferry wrote it' : 'metaferry did not write it'}`,
        hint: 'Move or delete it, or choose another output folder.',
      })),
    );
  }

  /**
   * Moves the files in from `workspace`, and removes the `outdated` names and the part of a set that a killed run left.
   * It does not yield, so only a kill can interrupt it.
   */
  publish(files: readonly FileWriter[], outdated: readonly string[], workspace: string): void {
    const manifest = this.#readManifest();
    const incoming = fingerprintsOf(files);
    const save = (next: Manifest) =>
      replaceFile(join(this.path, MANIFEST), `${JSON.stringify(next, null, 2)}\n`, join(workspace, MANIFEST));

    const known = new Map(Object.entries(manifest.files).filter(([name]) => this.#exists(name)));
    for (const name of Object.keys(manifest.unfinished ?? {})) {
      if (!this.#exists(name) || !this.#isOurs(name, manifest)) continue;
      if (known.has(name)) known.set(name, fingerprintOf(join(this.path, name)));
      else rmSync(join(this.path, name));
    }
    save({ version: 1, files: Object.fromEntries(known), unfinished: incoming });
    for (const file of files) renameSync(file.path, join(this.path, file.name));
    for (const name of outdated) {
      if (this.#exists(name) && this.#isOurs(name, manifest)) rmSync(join(this.path, name));
      known.delete(name);
    }
    save({ version: 1, files: { ...Object.fromEntries(known), ...incoming } });
  }

  #exists(name: string): boolean {
    return lstatSync(join(this.path, name), { throwIfNoEntry: false }) !== undefined;
  }

  #isOurs(name: string, { files, unfinished }: Manifest, incoming?: string): boolean {
    const path = join(this.path, name);
    return lstatSync(path).isFile() && [files[name], unfinished?.[name], incoming].includes(fingerprintOf(path));
  }

  #readManifest(): Manifest {
    const path = join(this.path, MANIFEST);
    if (!existsSync(path)) return { version: 1, files: {} };
    const text = readFileSync(path, 'utf8');
    try {
      return manifestSchema.parse(JSON.parse(text));
    } catch {
      throw new MetaferryError({
        code: 'damaged-manifest',
        file: join(this.#shownAs, MANIFEST),
        message: 'is damaged, or from a newer metaferry, so it is not known which files here may be replaced',
        hint: 'Delete it together with the earlier output, or choose another output folder.',
      });
    }
  }
}

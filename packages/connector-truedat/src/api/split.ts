// Truedat replaces each group that an upload names, and crashes on a relation with an end in another upload.
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputFile, MetaferryError, readCsv, SpillMap, type StagedFile } from '@metaferry/core';
import { openLoadFile } from '../read/load-file.ts';
import { csvLines } from '../write/csv.ts';

/** The paths of the files of one upload. */
export interface UploadFiles {
  structures: string;
  relations?: string;
}

/** Groups that relations tie together, and the bytes of their rows. */
interface Cluster {
  groups: string[];
  bytes: number;
}

/** A file that the sink wrote: its header line, and its rows with the line of each. */
export async function openStaged({ path, name, bytes: size }: StagedFile, signal: AbortSignal) {
  const file = new InputFile({ path, name, size }, { signal });
  const { header, layout, at } = openLoadFile(file, await file.head());
  const invalid = (diagnostic: ConstructorParameters<typeof MetaferryError>[0]) => {
    throw new MetaferryError(diagnostic);
  };
  return {
    headerLine: csvLines(layout, [header.names]),
    async *batches(...columns: string[]): AsyncGenerator<{ values: string[]; line: string }[]> {
      const indexes = columns.map((column) => (at as Record<string, number>)[column]!);
      for await (const { rows } of readCsv(file, header, { invalid })) {
        const lines = csvLines(layout, rows).split('\n');
        yield rows.map((row, index) => ({ values: indexes.map((at) => row[at]!), line: `${lines[index]}\n` }));
      }
    },
  };
}

/** Writes uploads of at most `limit` bytes into `folder`, each of whole groups and with both ends of its relations. */
export async function splitLoad(
  staged: { structures: StagedFile; relations?: StagedFile },
  { limit, folder, signal }: { limit: number; folder: string; signal: AbortSignal },
): Promise<UploadFiles[]> {
  const structures = await openStaged(staged.structures, signal);
  const relations = staged.relations && (await openStaged(staged.relations, signal));
  using groupOf = new SpillMap();
  const clusters = new Map<string, Cluster>();

  for await (const rows of structures.batches('group', 'external_id')) {
    for (const { values, line } of rows) {
      const [group, id] = values as [string, string];
      groupOf.set(id, group);
      clusters.getOrInsertComputed(group, () => ({ groups: [group], bytes: 0 })).bytes += Buffer.byteLength(line);
    }
  }
  for await (const rows of relations?.batches('parent_external_id', 'child_external_id') ?? []) {
    for (const { values, line } of rows) {
      const ends = values.map((id) => clusters.get(groupOf.get(id)!)!);
      const [smaller, larger] = ends.sort((a, b) => a.groups.length - b.groups.length) as [Cluster, Cluster];
      larger.bytes += Buffer.byteLength(line);
      if (smaller === larger) continue;
      larger.bytes += smaller.bytes;
      for (const group of smaller.groups) {
        larger.groups.push(group);
        clusters.set(group, larger);
      }
    }
  }

  const room = limit - Buffer.byteLength(structures.headerLine + (relations?.headerLine ?? ''));
  const uploadOf = pack(new Set(clusters.values()), room);
  const uploads: Partial<UploadFiles>[] = [];
  for (const [layout, file, column] of [
    ['structures', structures, 'external_id'],
    ['relations', relations, 'child_external_id'],
  ] as const) {
    for await (const rows of file?.batches(column) ?? []) {
      for (const [index, own] of Map.groupBy(rows, ({ values }) => uploadOf.get(groupOf.get(values[0]!)!)!)) {
        const upload = (uploads[index] ??= {});
        const start = upload[layout] ? '' : file!.headerLine;
        upload[layout] ??= join(folder, `${layout}-${index + 1}.csv`);
        await appendFile(upload[layout], start + own.map(({ line }) => line).join(''));
      }
    }
  }
  return uploads as UploadFiles[];
}

/** By group, the index of its upload. */
function pack(clusters: Iterable<Cluster>, room: number): Map<string, number> {
  const uploadOf = new Map<string, number>();
  let [index, used] = [0, 0];
  for (const { groups, bytes } of clusters) {
    if (bytes > room) {
      const others = groups.length > 1 ? `, with the ${groups.length - 1} that relations tie to it,` : '';
      throw tooLarge(`the group "${groups.toSorted()[0]}"${others}`, bytes);
    }
    if (used + bytes > room) [index, used] = [index + 1, 0];
    used += bytes;
    for (const group of groups) uploadOf.set(group, index);
  }
  return uploadOf;
}

export const tooLarge = (what: string, bytes: number): MetaferryError =>
  new MetaferryError({
    code: 'over-body-limit',
    message: `${what} must go in one request, but its ${bytes} bytes do not fit under bodyLimit; nothing was sent`,
    hint: "Raise the server's limit and the option bodyLimit, or leave some of the catalog out with filters.",
  });

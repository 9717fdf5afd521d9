import { basename, dirname } from 'node:path';
import { type CsvHeader, type InputFile, type LayoutName, MetaferryError } from '@metaferry/core';
import { findLayout } from './headers.ts';

export interface LayoutFile {
  file: InputFile;
  layout: LayoutName;
  header: CsvHeader;
}

export const notKada = (file: InputFile) => ({
  code: 'wrong-format',
  file: file.name,
  line: 1,
  message: "has the header of none of KADA's twelve layouts",
  hint: 'Check that this is a KADA collector file, and that its header row is there.',
});

export async function layoutFilesOf(files: readonly InputFile[]): Promise<LayoutFile[]> {
  const found: LayoutFile[] = [];
  for (const file of files) {
    const match = findLayout(await file.head());
    if (!match) throw new MetaferryError(notKada(file));
    found.push({ file, ...match });
  }
  return found;
}

const ACTIVITY: readonly LayoutName[] = ['queries', 'events', 'metrics'];
const STAMP = /(?<!\d)(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)(?!\d)/;

/** Of the snapshot files in one folder that are named by time, keeps those of the newest run. */
export function withoutOlderSnapshots(files: LayoutFile[], note: (message: string) => void): LayoutFile[] {
  const stamped = files.flatMap((entry) => {
    const name = basename(entry.file.path);
    const stamp = STAMP.exec(name);
    const time = stamp ? Date.parse(stamp[0].replace(STAMP, '$1-$2-$3T$4:$5:$6Z')) : NaN;
    const series = entry.layout + name.replace(STAMP, '').replace(/\.gz$/, '');
    return Number.isNaN(time) || ACTIVITY.includes(entry.layout) ? [] : [{ entry, time, series, stamp: stamp![0] }];
  });
  const older = new Set<LayoutFile>();
  for (const [folder, inFolder] of Map.groupBy(stamped, ({ entry }) => dirname(entry.file.name))) {
    const newestFirst = inFolder.toSorted((a, b) => b.time - a.time);
    const passedOver = newestFirst.slice(newestRunLength(newestFirst));
    if (passedOver.length === 0) continue;
    for (const { entry } of passedOver) older.add(entry);
    const count =
      passedOver.length === 1 ? '1 older snapshot file is' : `${passedOver.length} older snapshot files are`;
    note(
      `${folder} holds several KADA runs: the snapshot of ${newestFirst[0]!.stamp} is read, with the queries, events and metrics of every run; ${count} passed over.`,
    );
  }
  return files.filter((entry) => !older.has(entry));
}

/**
 * A collector may stamp each file as it writes it, and a run need not have every layout. So the newest run ends at
 * the longest pause before a name comes round again.
 */
function newestRunLength(newestFirst: { time: number; series: string }[]): number {
  const newest = new Map<string, number>();
  const repeat = newestFirst.findIndex(({ series, time }) => newest.getOrInsert(series, time) !== time);
  if (repeat === -1) return newestFirst.length;
  const pauses = newestFirst.slice(1, repeat + 1).map(({ time }, index) => newestFirst[index]!.time - time);
  return pauses.indexOf(Math.max(...pauses)) + 1;
}

import { join, relative, resolve } from 'node:path';
import {
  type Change,
  type Counts,
  ITEM_KINDS,
  type LossGroup,
  quantity,
  type RunReport,
  type SinkReport,
  totalOf,
  withCommas,
} from '@metaferry/core';
import { columns } from './terminal.ts';

const SHOWN_LOSSES = 12;

export const countsText = (counts: Counts): string =>
  ITEM_KINDS.flatMap((kind) => (counts[kind] ? quantity(counts[kind], kind) : [])).join(', ') || 'nothing';

export const counted = (count: number, noun: string): string => `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What a run read, changed, wrote and lost. A local `out` is relative to `baseDirectory`. */
export function summaryLines(report: RunReport, baseDirectory = '.'): string[] {
  const warnings = report.warnings.reduce((sum, { count }) => sum + count, 0);
  return [
    'Read',
    ...columns(
      report.sources.map(({ name, files, read }) => [
        name,
        countsText(read) + (files.length > 0 ? ` in ${counted(files.length, 'file')}` : ''),
      ]),
    ),
    `Catalog: ${countsText(report.catalog)}`,
    ...(totalOf(report.filtered) > 0 ? [`Filtered out: ${countsText(report.filtered)}`] : []),
    ...changeLines(report),
    ...report.sinks.flatMap((sink) => [
      ...deliveryLines(sink, report.dryRun, baseDirectory),
      ...lossLines(sink.losses),
    ]),
    `${counted(warnings, 'warning')}${report.skipped.length > 0 ? `, ${counted(report.skipped.length, 'invalid record')} skipped` : ''}.`,
  ];
}

function changeLines({ changes, dryRun }: RunReport): string[] {
  if (!changes) return [];
  if (changes.firstRun) return ['Changes: this is the first run, so everything is added'];
  const counts = changeCountLines(changes);
  if (counts.length === 0) return ['Changes: none since the last run'];
  const named = changes.samples.map((change) => `  ${changeLine(change)}`);
  return ['Changes since the last run', ...counts, ...(dryRun ? named : [])];
}

const SIGNS = { added: '+', changed: '~', removed: '-' };

export const changeLine = ({ change, kind, name, fields }: Change): string =>
  `${SIGNS[change]} ${kind} ${name}${fields ? ` (${fields.join(', ')})` : ''}`;

export function changeCountLines(changes: Record<Change['change'], Counts>): string[] {
  const sorts = (['added', 'changed', 'removed'] as const).filter((sort) => totalOf(changes[sort]) > 0);
  return columns(sorts.map((sort) => [sort, countsText(changes[sort])]));
}

function deliveryLines(
  { name, out, upload, files, delivery }: SinkReport,
  dryRun: boolean,
  baseDirectory: string,
): string[] {
  const isLocal = out !== undefined && !out.includes('://');
  const folder = isLocal && baseDirectory !== '.' ? relative('.', resolve(baseDirectory, out)) || '.' : out;
  const places = [folder, upload].filter(Boolean).join(' and ');
  if (delivery === 'failed') return [`Failed to deliver ${name} to ${places}`];
  if (delivery === 'withheld' && !dryRun) return [`Withheld ${name} from ${places}`];
  const heading = `${dryRun ? 'Would write' : 'Wrote'} ${name} to ${places}${delivery === 'accepted' ? ' (accepted, not confirmed)' : ''}`;
  const rows = files.map((file) => [
    isLocal ? join(folder!, file.name) : file.name,
    file.rows > 0 ? counted(file.rows, 'row') : '',
  ]);
  return [heading, ...(rows.length > 0 ? columns(rows) : ['  no files'])];
}

function lossLines(losses: readonly LossGroup[]): string[] {
  const largest = new Set(losses.toSorted((a, b) => b.count - a.count).slice(0, SHOWN_LOSSES));
  const rows = losses
    .filter((loss) => largest.has(loss))
    .map(({ fate, kind, field, count, why, samples }) => [
      fate,
      withCommas(count),
      field ? `${kind}.${field}` : kind,
      `${why} (e.g. ${samples[0]})`,
    ]);
  const more = losses.length - rows.length;
  return [
    ...columns(rows, '  ', [1]),
    ...(more > 0 ? [`  and ${counted(more, 'more sort')} of loss, which --json lists`] : []),
  ];
}

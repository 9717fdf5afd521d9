// What the reader and the writer agree on beyond the specification.

/** The processing engine of a run that only describes the catalog, and the namespace of jobs that only carry a dataset. */
export const OWN_NAME = 'metaferry';
/** The integration of a job that no OpenLineage producer has reported. */
export const OWN_INTEGRATION = 'METAFERRY';

export const PREFIX = 'openlineage.';
export const PROPERTIES = {
  symlinks: 'openlineage.symlinks',
  integration: 'openlineage.integration',
  processingType: 'openlineage.processingType',
  runId: 'openlineage.runId',
  startedAt: 'openlineage.startedAt',
  error: 'openlineage.error',
} as const;

/** The action of a run's event, by how far the run came. A later one here outranks an earlier, whatever their times. */
export const ACTIONS = { START: 'STARTED', COMPLETE: 'EXECUTED', ABORT: 'ABORTED', FAIL: 'FAILED' } as const;
export type Outcome = keyof typeof ACTIONS;
export const OUTCOMES = Object.keys(ACTIONS) as Outcome[];

/** Producers give a plain label the value `true`. */
export const tagText = ({ key, value }: { key: string; value?: string | null }): string =>
  value && value !== 'true' ? `${key}=${value}` : key;

export function tagPair(tag: string): { key: string; value: string } {
  const [, key = tag, value = 'true'] = /^([^=]+)=(?!true$)([^]+)$/.exec(tag) ?? [];
  return { key, value };
}

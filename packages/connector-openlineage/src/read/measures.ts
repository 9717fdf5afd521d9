import type { DatasetFacets } from '../format/facets.ts';

/** The facets that say what one run found in a dataset. */
export const MEASURES = ['dataQualityMetrics', 'dataQualityAssertions', 'inputStatistics', 'outputStatistics'] as const;

export interface Measure {
  name: string;
  value: number;
  /** Empty for the dataset as a whole. */
  field: string;
}

const capitals = (key: string) => key.replaceAll(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();

/** The numbers in an object, named by their keys: `ROW_COUNT`, `QUANTILES_0.5`. */
const numbersIn = (values: object | null | undefined, prefix: string, field = ''): Measure[] =>
  Object.entries(values ?? {}).flatMap(([key, value]: [string, unknown]) => {
    if (typeof value === 'number') return [{ name: prefix + capitals(key), value, field }];
    return typeof value === 'object' ? numbersIn(value, `${prefix}${capitals(key)}_`, field) : [];
  });

/** An assertion has the value 1 if it held, and 0 if not. */
export function measuresOf(facets: DatasetFacets): Measure[] {
  const { columnMetrics, ...ofDataset } = facets.dataQualityMetrics ?? {};
  return [
    ...numbersIn(ofDataset, ''),
    ...Object.entries(columnMetrics ?? {}).flatMap(([field, metrics]) => numbersIn(metrics, '', field)),
    ...(facets.dataQualityAssertions?.assertions ?? []).map(({ assertion, name, success, column }) => ({
      name: name || assertion,
      value: Number(success),
      field: column ?? '',
    })),
    ...numbersIn(facets.inputStatistics, 'INPUT_'),
    ...numbersIn(facets.outputStatistics, 'OUTPUT_'),
  ];
}

import { join } from 'node:path';
import { folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { metaferry } from './metaferry.ts';

const SAMPLES = [
  'dbt/fivetran-github-1.10',
  'postgres/pagila-2024.sql',
  'sqlflow/vsal.v2-full.json',
  'truedat/fields_as_structures',
];

test.for(SAMPLES.flatMap((sample) => ['kada', 'secoda', 'truedat'].map((format) => ({ sample, format }))))(
  '$sample has no changes against its conversion to $format',
  async ({ sample, format }) => {
    const [folder, input] = [folderWith(), join(process.env.METAFERRY_SAMPLES!, sample)];
    await metaferry(folder, ['convert', input, '--to', format, '--out', 'out']);
    expect(JSON.parse((await metaferry(folder, ['diff', input, 'out', '--json'])).stdout).changes).toEqual([]);
  },
);

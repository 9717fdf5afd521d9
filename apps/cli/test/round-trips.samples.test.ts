import { join } from 'node:path';
import { readAll } from '@metaferry/core';
import { expect, test } from 'vitest';
import { type Format, FORMAT_NAMES, FORMATS, unreportedLosses } from './round-trips.ts';

// No real KADA file is public, so KADA is only ever the format in the middle.
const SAMPLES: [home: Format, files: string][] = [
  ['secoda', '*.jsonl'],
  ['truedat', 'loader/mutable_metadata/{structures,relations}.csv'],
  ['truedat', 'loader/delete_by_group/structures1.csv'],
  ['truedat', 'fields_as_structures'],
  ['truedat', 'metadata/field_external_id'],
  ['truedat', 'metadata/versions'],
  ['truedat', 'td5082'],
  ['truedat', 'lineage/*.csv'],
  ['truedat', 'lineage/metadata'],
];

test.for(SAMPLES.flatMap(([home, files]) => FORMAT_NAMES.map((away) => ({ home, files, away }))))(
  '$home $files to $away and back keeps all that the loss reports do not name',
  async ({ home, files, away }) => {
    const path = join(process.env.METAFERRY_SAMPLES!, home, files);
    const { records } = await readAll({ sources: [{ ...FORMATS[home].source, with: { path } }] });
    expect(await unreportedLosses(records, home, away)).toEqual([]);
  },
);

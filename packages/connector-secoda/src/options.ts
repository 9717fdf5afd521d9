import { secret, UsageError } from '@metaferry/core';
import { httpOptions, httpUrl } from '@metaferry/http/options';
import * as z from 'zod';

const token = secret().optional().describe('An API key. Required with `url`.');
const API_ADDRESS = 'such as https://api.secoda.co/api/v1';

export const sourceOptions = z.object({
  url: httpUrl().optional().describe(`Pull from this API, ${API_ADDRESS}, in place of reading files.`),
  token,
  integration: z.string().min(1).optional().describe('The id of the one integration to pull. Default: all of them.'),
  ...httpOptions,
});
export type SourceOptions = z.output<typeof sourceOptions>;

export const sinkOptions = z.object({
  format: z
    .enum(['jsonl', 'csv'])
    .default('jsonl')
    .describe('`jsonl` writes resources and lineage. `csv` writes the upload CSV, which has tables and columns only.'),
  url: httpUrl().optional().describe(`Upload to this API, ${API_ADDRESS}.`),
  token,
  integration: z.string().min(1).optional().describe('The id of the custom integration to load. Required with `url`.'),
  resourcesPart: z.string().min(1).default('resources_file').describe("The upload's form field for resources.jsonl."),
  lineagePart: z.string().min(1).default('lineages_file').describe("The upload's form field for lineage.jsonl."),
  ...httpOptions,
});
export type SinkOptions = z.output<typeof sinkOptions>;

/** The value of an option that `url` makes necessary. */
export function neededWithUrl(value: string | undefined, option: string, hint: string): string {
  if (value !== undefined) return value;
  throw new UsageError({ code: 'missing-option', message: `secoda needs the option "${option}" with "url"`, hint });
}

export const apiKey = (options: { token?: string }): string =>
  neededWithUrl(options.token, 'token', "Create an API key in the workspace's settings.");

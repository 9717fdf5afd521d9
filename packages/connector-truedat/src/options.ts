import { secret } from '@metaferry/core';
import { httpOptions, httpUrl } from '@metaferry/http/options';
import * as z from 'zod';

const name = z.string().min(1);

const login = {
  user: name.optional().describe('The user to log in as. Required with `url`.'),
  password: secret().optional().describe("The user's password. Required with `url`."),
  realm: z.enum(['ldap', 'active_directory']).optional().describe('For a user whom Truedat does not manage itself.'),
};

/** A check that the options which a server needs come with `url`. */
const neededWithUrl = (...needed: string[]) =>
  z.superRefine<Record<string, unknown>>((options, context) => {
    for (const option of needed) {
      if (options.url === undefined || options[option] !== undefined) continue;
      context.addIssue({ code: 'custom', path: [option], message: 'is required when url is set' });
    }
  });

export const sourceOptions = z
  .strictObject({
    url: httpUrl().optional().describe('A Truedat server to pull the structures from, in place of files.'),
    ...login,
    system: name.optional().describe('The external id of the one system to pull. Default: all.'),
    ...httpOptions,
  })
  .check(neededWithUrl('user', 'password'));

export const sinkOptions = z
  .strictObject({
    relationTypes: z
      .array(name)
      .default([])
      .describe('Relation types that are registered in Truedat. Those that came from Truedat need no listing.'),
    url: httpUrl().optional().describe('A Truedat server to upload the files to.'),
    system: name
      .optional()
      .describe('The external id of the system to load into, which must exist. Required with `url`.'),
    ...login,
    domain: name.optional().describe('The external id of the domain for structures that have none.'),
    unit: name.optional().describe('The lineage unit to replace. Default: the value of `system`.'),
    bodyLimit: z.int().positive().default(100_000_000).describe('The most bytes that the server takes in one request.'),
    loadTimeout: z.number().positive().default(1800).describe('Seconds to wait for the server to load the lineage.'),
    ...httpOptions,
  })
  .check(neededWithUrl('system', 'user', 'password'));

export type SourceOptions = z.output<typeof sourceOptions>;
export type SinkOptions = z.output<typeof sinkOptions>;

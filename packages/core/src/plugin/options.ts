import * as z from 'zod';
import type { Diagnostic } from '../faults/diagnostic.ts';
import { UsageError } from '../faults/errors.ts';
import { suggest } from '../faults/issues.ts';
import { parseBoolean } from '../io/booleans.ts';
import type { Sink } from './sink.ts';
import type { Source } from './source.ts';
import type { Transform } from './transform.ts';

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

export const pathSchema = z
  .string()
  .min(1)
  .refine((text) => !text.startsWith('~/'), 'starts with ~, which only a shell expands; write ${HOME}');

export const fileOptionsSchema = z.strictObject({
  path: z
    .union([pathSchema, z.array(pathSchema).min(1)])
    .optional()
    .describe('A file, folder or glob, or a list of them; gzipped or not.'),
  encoding: z
    .string()
    .refine(isEncoding, 'expected an encoding, such as utf-8 or windows-1252')
    .optional()
    .describe('The encoding of files that have no byte order mark, if it is not UTF-8.'),
  dateOrder: z
    .enum(['dmy', 'mdy'])
    .optional()
    .describe('Whether the day or the month comes first in dates such as 03/04/2026.'),
});
export type FileOptions = z.infer<typeof fileOptionsSchema>;

export const outOptionsSchema = z.strictObject({
  out: pathSchema.optional().describe('The folder to write to, or the URL of an S3 bucket or Azure container.'),
});
export type OutOptions = z.infer<typeof outOptionsSchema>;

export type Configurable = Source | Sink | Transform;

/** The options that core takes on the component's behalf. */
function commonSchema(component: Configurable): z.ZodObject {
  if (component.role === 'sink') return outOptionsSchema;
  return component.role === 'source' && component.recognises ? fileOptionsSchema : z.strictObject({});
}

/** Every option that the component takes, common ones first. */
export const optionsShape = (component: Configurable): Record<string, z.ZodType> => ({
  ...commonSchema(component).shape,
  ...component.options.shape,
});

/**
 * Checks the options as a user gave them, and splits off the common ones. Text is read as a boolean, number or comma
 * list where the option wants one, since a command line and the environment have only text.
 */
export function parseOptions(component: Configurable, given: Record<string, unknown> = {}) {
  const shape = optionsShape(component);
  const schemas = { common: commonSchema(component), own: component.options };
  const values: Record<keyof typeof schemas, Record<string, unknown>> = { common: {}, own: {} };
  const problems: Diagnostic[] = [];
  const problem = (field: string, message: string, hint = `See: metaferry connectors ${component.name}`) =>
    problems.push({
      code: 'invalid-option',
      field,
      message: `${message} (an option of the ${component.role} ${component.name})`,
      hint,
    });

  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(shape, name)) {
      const message = `the ${component.role} ${component.name} has no such option`;
      problems.push({ code: 'unknown-option', field: name, message, hint: suggest(name, Object.keys(shape)) });
      continue;
    }
    const reading = readings(value).find((candidate) => shape[name]!.safeParse(candidate).success) ?? value;
    if (name in schemas.common.shape) values.common[name] = reading;
    if (name in schemas.own.shape) values.own[name] = reading;
  }
  const [common, own] = (['common', 'own'] as const).map((part) => {
    const { data, error } = schemas[part].safeParse(values[part]);
    for (const issue of error?.issues.map(innermostIssue) ?? []) problem(issue.path.join('.'), issueMessage(issue));
    return data;
  });
  if (problems.length > 0) throw new UsageError(problems);
  return { common: common as FileOptions & OutOptions, own: own! };
}

/** Throws unless a source that can read files has exactly one place to read from. */
export function assertOneInput(source: Source, name: string, { common, own }: ReturnType<typeof parseOptions>): void {
  if (!source.recognises || Boolean(common.path) !== Boolean(own.url)) return;
  const needs = 'url' in source.options.shape ? 'either the option path or the option url' : 'the option path';
  throw new UsageError({ code: 'invalid-option', message: `the source ${name} needs ${needs}` });
}

export const noFolder = (sink: string): UsageError =>
  new UsageError({
    code: 'invalid-option',
    message: `the sink ${sink} has no folder to write to`,
    hint: 'Pass --out, or set out in the recipe.',
  });

/** A union says only that nothing fits. The choice that came furthest says why. */
export function innermostIssue(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const reach = ({ path, code }: z.core.$ZodIssue) => 2 * path.length + Number(code !== 'invalid_type');
  const [best] = issue.errors.map(([first]) => innermostIssue(first!)).toSorted((a, b) => reach(b) - reach(a));
  return best ? { ...best, path: [...issue.path, ...best.path] } : issue;
}

export const issueMessage = (issue: z.core.$ZodIssue): string =>
  issue.message.replace(/^Invalid (?:input|option): /, '').replace(/^expected .*, received undefined$/, 'is required');

function readings(value: unknown): unknown[] {
  if (typeof value === 'number' || typeof value === 'boolean') return [value, String(value)];
  if (typeof value !== 'string') return [value];
  const list = value.split(',').flatMap((item) => item.trim() || []);
  return [
    value,
    value.trim() === '' ? undefined : Number(value),
    parseBoolean(value),
    list,
    list.map((item) => item.toLowerCase()),
  ].filter((reading) => reading !== undefined);
}

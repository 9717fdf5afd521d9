import * as z from 'zod';
import type { Plugin } from '../plugin/define.ts';
import { type Configurable, optionsShape, pathSchema } from '../plugin/options.ts';
import { filtersSchema } from '../select/filter.ts';
import { nameRulesSchema } from '../select/name-rules.ts';
import { guardSchema } from '../state/guard.ts';

const DEFAULT_STATE = '.metaferry';

const use = {
  use: z.string().describe('The name of a connector or transform.'),
  with: z.record(z.string(), z.unknown()).optional().describe('Its options.'),
};
const name = z
  .string()
  .regex(/^[\p{L}\d][\p{L}\d_.-]*$/u, 'expected letters, digits, dots, hyphens and underscores')
  .optional()
  .describe("Names it in reports and state; by default, the connector's name.");

export const entrySchemas = {
  source: z.strictObject({
    ...use,
    name,
    ...nameRulesSchema.shape,
    timeout: z.number().positive().optional().describe('The seconds after which the run fails; by default, an hour.'),
  }),
  sink: z.strictObject({ ...use, name }),
  transform: z.strictObject(use),
};

export const recipeSchema = z.strictObject({
  plugins: z.array(z.string().min(1)).optional().describe('Package names or local files.'),
  sources: z.array(entrySchemas.source).min(1).describe('Where two disagree, the earlier wins.'),
  filters: filtersSchema.optional(),
  transforms: z.array(entrySchemas.transform).optional().describe('Applied in order, after the filters.'),
  sinks: z.array(entrySchemas.sink).min(1),
  state: pathSchema.default(DEFAULT_STATE).describe('The folder that keeps what was published last.'),
  guard: guardSchema.optional(),
  queryLineage: z.boolean().optional().describe('Also find lineage in query logs.'),
  skipInvalid: z
    .boolean()
    .optional()
    .describe('Go on without malformed records, and carry their last good versions forward.'),
  strict: z.boolean().optional().describe('Fail on any loss or warning.'),
});

type JsonSchema = z.core.JSONSchema.BaseSchema;
const toJson = (schema: z.ZodType): JsonSchema => {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    target: 'draft-7',
  });
  return rest;
};

/** All the options of a connector or transform as JSON Schema, from which its help and reference are made. */
export const optionsJsonSchema = (component: Configurable): JsonSchema =>
  toJson(z.strictObject(optionsShape(component)));

/** For editors. It knows the options of these plugins, and lets any other connector pass. */
export function recipeJsonSchema(plugins: readonly Plugin[]): JsonSchema {
  const schema = toJson(recipeSchema);
  for (const role of ['source', 'transform', 'sink'] as const) {
    const components = plugins.filter((plugin): plugin is Configurable => plugin.role === role);
    const entry = (schema.properties![`${role}s`] as JsonSchema).items as JsonSchema;
    (entry.properties!.use as JsonSchema).examples = components.map((component) => component.name);
    entry.allOf = components.map((component) => {
      const options = optionsJsonSchema(component);
      for (const [key, option] of Object.entries(options.properties ?? {}) as [string, JsonSchema][]) {
        if (option.type === 'string' && !option.enum && !option.format && !option.pattern) continue;
        options.properties![key] = {
          description: option.description,
          anyOf: [option, { type: 'string', pattern: String.raw`\$\{` }],
        };
      }
      // oxlint-disable-next-line unicorn/no-thenable -- a JSON Schema keyword
      return { if: { properties: { use: { const: component.name } } }, then: { properties: { with: options } } };
    });
  }
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: 'metaferry recipe', ...schema };
}

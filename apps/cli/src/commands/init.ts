import { existsSync, writeFileSync } from 'node:fs';
import { recipeJsonSchema, UsageError } from '@metaferry/core';
import { sourcesFor } from '../inputs.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';

const RECIPE = 'metaferry.yaml';
const SCHEMA = 'metaferry.schema.json';

export default async function init(
  [inputs]: [string[]],
  { plugin = [] }: CommonFlags,
  { registry }: Session,
): Promise<Outcome> {
  if (existsSync(RECIPE))
    throw new UsageError({
      code: 'recipe-exists',
      file: RECIPE,
      message: 'exists already',
      hint: 'Edit it, or move it away.',
    });

  // An input is kept as it was given where one source reads it all, so that tomorrow's files in a folder are found too.
  const pathsBySource = new Map<string, string[]>(inputs.length === 0 ? [['secoda', ['exports/secoda']]] : []);
  for (const input of inputs) {
    const { sources, warnings } = await sourcesFor([input], {}, registry);
    const isWhole = sources.length === 1 && warnings.length === 0;
    for (const source of sources)
      pathsBySource.getOrInsert(source.use.name, []).push(...(isWhole ? [input] : (source.with!.path as string[])));
  }

  const files = existsSync(SCHEMA) ? [RECIPE] : [RECIPE, SCHEMA];
  if (files.includes(SCHEMA))
    writeFileSync(SCHEMA, `${JSON.stringify(recipeJsonSchema(await registry.all()), null, 2)}\n`, { flag: 'wx' });
  writeFileSync(RECIPE, recipeText(pathsBySource, plugin), { flag: 'wx' });
  return {
    json: { files },
    lines: [`Wrote ${files.join(' and ')}.`, 'Edit the sources and sinks, then run: metaferry check && metaferry run'],
  };
}

/** JSON is YAML. */
const yaml = (values: string[]) =>
  JSON.stringify(values.length === 1 ? values[0] : values).replaceAll('${', () => '$${');

const recipeText = (
  pathsBySource: Map<string, string[]>,
  plugins: string[],
) => `# yaml-language-server: $schema=./${SCHEMA}
# Paths are relative to this file. "metaferry connectors <name>" lists a connector's options.
${plugins.length > 0 ? `plugins: ${JSON.stringify(plugins)}\n` : ''}
# Where two sources disagree, the earlier wins.
sources:
  # - use: postgres
  #   with: { url: "\${WAREHOUSE_URL}" }
${Array.from(pathsBySource, ([name, paths]) => `  - use: ${name}\n    with: { path: ${yaml(paths)} }`).join('\n')}

# filters:
#   exclude: ["tmp_*"]

sinks:
  - use: kada
    with: { out: out/kada }

# What was published last. Keep it between runs: it is how a run knows what it would remove.
state: .metaferry
`;

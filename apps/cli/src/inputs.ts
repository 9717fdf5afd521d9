// Turns a command's inputs and its --from and --set flags into sources.
import {
  type Configurable,
  optionsShape,
  type ReadSettings,
  recogniseInputs,
  type Registry,
  type Source,
  suggest,
  UsageError,
} from '@metaferry/core';

export interface InputFlags {
  from?: string;
  set?: string[];
}

/** A connector in use, and the options that it has been given so far. */
interface Use {
  use: Configurable;
  with?: Record<string, unknown>;
}

/** `out` is a folder to leave out of the search. */
export async function sourcesFor(
  inputs: readonly string[],
  { from, out }: InputFlags & { out?: string },
  registry: Registry,
): Promise<Required<Pick<ReadSettings, 'sources' | 'warnings'>>> {
  // A URL may hold a password, so it is never quoted.
  if (inputs.some((input) => input.includes('://')))
    throw usage(
      'an input is a file, folder or glob, not a URL',
      'For a live source: --from <source> --set <source>.url=<url>',
    );
  if (from) {
    const use = await registry.get('source', from);
    if (inputs.length > 0 && !use.recognises)
      throw usage(`the source ${from} reads no files`, `See: metaferry connectors ${from}`);
    return { sources: [withPaths(use, inputs)], warnings: [] };
  }
  if (inputs.length === 0) throw usage('there is no input', 'Name a file or folder, or a live source with --from.');
  const { recognised, passedOver } = await recogniseInputs(inputs, registry, { out });
  return { sources: recognised.map(({ source, paths }) => withPaths(source, paths)), warnings: passedOver };
}

const withPaths = (use: Source, paths: readonly string[]) => ({
  use,
  with: paths.length > 0 ? { path: [...paths] } : {},
});

/** Gives each `--set` to the connectors of that name that have the option. */
export function applySettings(uses: readonly Use[], { set = [] }: InputFlags): void {
  for (const setting of set) {
    const [, connector, option, value] = /^([^.=]+)\.([^=]+)=(.*)$/s.exec(setting) ?? [];
    // The value may be a secret, so it is never quoted.
    if (!connector || !option)
      throw usage('--set takes <connector>.<option>=<value>', 'For example: --set kada.files=columns,keys');
    const named = uses.filter(({ use }) => use.name === connector);
    if (named.length === 0) {
      const inUse = [...new Set(uses.map(({ use }) => use.name))];
      throw usage(
        `--set names "${connector}", which is not a source or sink of this command`,
        suggest(connector, inUse),
      );
    }
    // A source that has files is not also pulled from the service that the sink uploads to.
    const takers = named.filter((one) => option in optionsShape(one.use) && !(option === 'url' && one.with?.path));
    for (const one of takers.length > 0 ? takers : named.slice(-1)) one.with = { ...one.with, [option]: value };
  }
}

const usage = (message: string, hint: string) => new UsageError({ code: 'wrong-usage', message, hint });

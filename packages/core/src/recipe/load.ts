import { basename, dirname, resolve } from 'node:path';
import type * as z from 'zod';
import type { Diagnostic } from '../faults/diagnostic.ts';
import { isMetaferryError, UsageError } from '../faults/errors.ts';
import { suggest } from '../faults/issues.ts';
import { findFiles } from '../io/find-files.ts';
import { InputFile } from '../io/input-file.ts';
import type { RunSettings } from '../pipeline/settings.ts';
import {
  assertOneInput,
  type Configurable,
  innermostIssue,
  issueMessage,
  noFolder,
  parseOptions,
} from '../plugin/options.ts';
import type { Registry } from '../plugin/registry.ts';
import { Redactor } from '../secrets/redactor.ts';
import { recipeSchema } from './schema.ts';
import { expandVariables } from './variables.ts';

type Path = readonly PropertyKey[];

const USUAL_NAME = 'metaferry.yaml';
const COMMONEST_OPTIONS = new Set(['path', 'url', 'out']);

/** Reads a recipe, loads its plugins into `registry`, and returns the settings for `run` or `check`. */
export async function loadRecipe(
  file: string,
  registry: Registry,
  env: Record<string, string | undefined> = process.env,
): Promise<RunSettings> {
  const directory = dirname(resolve(file));
  const secrets = new Map<string, string>();
  const problems: Diagnostic[] = [];
  const stopOnProblems = () => {
    if (problems.length === 0) return;
    const redactor = new Redactor();
    for (const [secret, reference] of secrets) redactor.hide(secret, reference);
    throw new UsageError(
      problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).map((problem) => redactor.diagnostic(problem)),
    );
  };

  const { parseRecipe } = await import('./document.ts');
  const document = parseRecipe(await readRecipe(file), file);
  const report = (path: Path, { field: _field, ...diagnostic }: Diagnostic) =>
    problems.push({ ...diagnostic, ...document.locate(path) });
  /** Puts what `work` throws at a place in the recipe. */
  const at = async <Result>(path: Path, work: () => Result | Promise<Result>) => {
    try {
      return await work();
    } catch (error) {
      if (!isMetaferryError(error)) throw error;
      for (const diagnostic of error.diagnostics)
        report([...path, ...(diagnostic.field?.split('.') ?? [])], diagnostic);
      return undefined;
    }
  };

  const expanded = mapStrings(document.value, [], (text, path) =>
    expandVariables(text, { env, directory, secrets }, (message, hint) =>
      report(path, { code: 'unset-variable', message, hint }),
    ),
  );
  const { data: recipe, error } = recipeSchema.safeParse(expanded);
  for (const issue of error?.issues.map(innermostIssue) ?? []) {
    if (issue.code !== 'unrecognized_keys')
      report(issue.path, { code: 'invalid-recipe', message: issueMessage(issue) });
    for (const key of issue.code === 'unrecognized_keys' ? issue.keys : []) {
      report([...issue.path, key], {
        code: 'unknown-key',
        message: 'is not a known key',
        hint:
          issue.path.length === 2 && COMMONEST_OPTIONS.has(key)
            ? 'Put it under "with".'
            : suggest(key, keysAt(issue.path)),
      });
    }
  }
  stopOnProblems();

  const { plugins = [], sources, sinks, transforms = [], ...rest } = recipe!;
  for (const [index, plugin] of plugins.entries()) await at(['plugins', index], () => registry.add(plugin, directory));
  stopOnProblems();

  const bind = <
    Role extends 'source' | 'sink' | 'transform',
    Entry extends { use: string; with?: Record<string, unknown> },
  >(
    role: Role,
    entries: Entry[],
  ) =>
    Array.fromAsync(entries.entries(), async ([index, entry]) => {
      const component = await at([`${role}s`, index, 'use'], () => registry.get(role, entry.use));
      if (component) await at([`${role}s`, index, 'with'], () => checkOptions(component, entry.with));
      return { ...entry, use: component! };
    });
  const bound = {
    sources: await bind('source', sources),
    transforms: await bind('transform', transforms),
    sinks: await bind('sink', sinks),
  };
  stopOnProblems();
  // Every recipe in a folder has the same default state, and one's marks would hold back another's activity.
  const namesState = Object.hasOwn(expanded as object, 'state');
  const markScope = namesState || basename(file) === USUAL_NAME ? undefined : basename(file);
  return { ...rest, ...bound, markScope, stores: registry.each('store'), baseDirectory: directory, secrets };
}

function checkOptions(component: Configurable, given: Record<string, unknown> | undefined): void {
  const options = parseOptions(component, given);
  if (component.role === 'source') assertOneInput(component, component.name, options);
  if (component.role === 'sink' && !component.upload && !options.common.out) throw noFolder(component.name);
}

async function readRecipe(file: string): Promise<string> {
  try {
    const [found] = findFiles([file], '.');
    if (found?.name === file) return await new InputFile(found).readText();
  } catch (error) {
    if (!isMetaferryError(error)) throw error;
    if (error.diagnostics[0]!.code !== 'missing-input') throw new UsageError(error.diagnostics);
  }
  throw new UsageError({
    code: 'missing-recipe',
    file,
    message: 'no such recipe file',
    hint: 'Write one with: metaferry init',
  });
}

function mapStrings(value: unknown, path: Path, change: (text: string, path: Path) => string): unknown {
  if (typeof value === 'string') return change(value, path);
  if (Array.isArray(value)) return value.map((member, index) => mapStrings(member, [...path, index], change));
  if (typeof value !== 'object' || value === null) return value;
  // A section whose lines are all commented out is null. Deeper down, null is a value or a mistake.
  const members = Object.entries(value).filter(([, member]) => member !== null || path.length > 2);
  return Object.fromEntries(members.map(([key, member]) => [key, mapStrings(member, [...path, key], change)]));
}

/** The keys that the recipe allows at `path`. */
function keysAt(path: Path): string[] {
  type Node = Partial<Pick<z.ZodObject, 'shape'>> & { element?: Node; def: { innerType?: Node; options?: Node[] } };
  const unwrap = (node: Node | undefined): Node | undefined => {
    const inner = node?.def.innerType ?? node?.def.options?.at(-1);
    return inner ? unwrap(inner) : node;
  };
  let node = recipeSchema as unknown as Node | undefined;
  for (const step of path) node = unwrap(node?.element ?? (node?.shape?.[String(step)] as Node | undefined));
  return Object.keys(node?.shape ?? {});
}

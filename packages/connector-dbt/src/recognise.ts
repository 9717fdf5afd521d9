import { existsSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { FileHead } from '@metaferry/core';

export type Artifact = 'manifest' | 'catalog' | 'run-results';

const SCHEMA_ADDRESS = /"dbt_schema_version"\s*:\s*"[^"]*\/dbt\/([\w-]+)\//;
/** Saved with sorted keys, a manifest has its metadata far down. */
const MANIFEST_OPENING = /^\s*\{\s*"(?:child_map|nodes|disabled)"\s*:\s*\{\s*"[a-z_]+\.\w+\./;
const JINJA = /\{\{-?\s*(?:ref|source|config)\s*\(|\{%-?\s*(?:macro|snapshot|test|materialization)\s/;
const PACKAGE_FOLDERS = new Set(['dbt_packages', 'dbt_internal_packages']);
const PROJECT_FOLDERS = new Set(['models', 'macros', 'snapshots', 'seeds', 'tests', 'analyses', 'functions', 'target']);
const TARGET_ENTRIES = new Set(['compiled', 'run', 'graph_summary.json', 'perf_info.json', 'semantic_manifest.json']);

export function artifactOf(head: string): Artifact | undefined {
  if (!/^\s*\{/.test(head)) return undefined;
  const word = SCHEMA_ADDRESS.exec(head)?.[1];
  if (word === 'manifest' || word === 'catalog' || word === 'run-results') return word;
  return MANIFEST_OPENING.test(head) ? 'manifest' : undefined;
}

/** Installed packages can ship artifacts of their own, which describe someone else's warehouse. */
export const isInPackage = (name: string): boolean => name.split(sep).some((part) => PACKAGE_FOLDERS.has(part));

/**
 * Whether this is one of a dbt project's other files. The manifest says all that they do, so the source claims them,
 * and reads none: otherwise the `sql` source would take templates and compiled tests for scripts.
 */
export function isProjectFile({ name, path = name, head }: FileHead): boolean {
  if (isInPackage(name) || (/^\s*\{/.test(head) && SCHEMA_ADDRESS.test(head))) return true;
  // A project can keep its models in any folder. Outside a project, a template is one more script for `sql` to judge.
  const isTemplate = name.endsWith('.sql') && JINJA.test(head);
  const parts = resolve(path).split(sep);
  return parts.some((part, index) => {
    const liesBeside = (marker: string) => existsSync(join(parts.slice(0, index).join(sep) || sep, marker));
    if ((isTemplate || PROJECT_FOLDERS.has(part)) && liesBeside('dbt_project.yml')) return true;
    return TARGET_ENTRIES.has(part) && liesBeside('manifest.json');
  });
}

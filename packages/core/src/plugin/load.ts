import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolveModuleURL } from 'exsolve';
import { errorMessage, UsageError } from '../faults/errors.ts';
import { CONTRACT_VERSION } from './component.ts';
import type { Plugin } from './define.ts';

/** The function that makes each role what it is. */
const ESSENTIAL: Record<Plugin['role'], string> = { source: 'read', sink: 'write', transform: 'create', store: 'open' };
const BUILD_HINT = 'Check that it is built, and its dependencies installed.';

export const pluginRefusal = (specifier: string, code: string, message: string, hint: string): UsageError =>
  new UsageError({ code, message: `the plugin "${specifier}" ${message}`, hint });

/** Imports a package, a package's folder or a file as the project in `directory` would, and checks what it exports. */
export async function loadPlugins(specifier: string, directory: string): Promise<Plugin[]> {
  const module = (await import(locate(specifier, directory)).catch((error: unknown) => {
    throw pluginRefusal(specifier, 'broken-plugin', `failed to load: ${errorMessage(error)}`, BUILD_HINT);
  })) as { default?: { default?: unknown } };

  // A default export that was compiled to CommonJS lies one level down.
  const exported = [module.default?.default ?? module.default].flat() as (Partial<Plugin> | undefined)[];
  for (const plugin of exported.length > 0 ? exported : [undefined]) {
    if (typeof plugin?.contract === 'number' && plugin.contract !== CONTRACT_VERSION) {
      const message = `is written for version ${plugin.contract} of the connector contract, but this metaferry has version ${CONTRACT_VERSION}`;
      const hint = `Upgrade ${plugin.contract > CONTRACT_VERSION ? 'metaferry' : 'the plugin'}.`;
      throw pluginRefusal(specifier, 'incompatible-plugin', message, hint);
    }
    const flaw = flawOf(plugin);
    if (!flaw) continue;
    const hint =
      'Its default export must be what defineSource, defineSink, defineTransform or defineStore returns, or an array of those.';
    throw pluginRefusal(specifier, 'wrong-export', flaw, hint);
  }
  return exported as Plugin[];
}

function locate(specifier: string, directory: string): string {
  const path = resolve(directory, specifier);
  const isPath = /^[./]/.test(specifier) || (/\.[cm]?[jt]s$/.test(specifier) && existsSync(path));
  const from = (folder: string) => pathToFileURL(join(folder, '/'));
  const find = (id: string | URL, folder: string) =>
    resolveModuleURL(id, { from: from(folder), try: true, cache: false });

  const folders = isPath
    ? [path]
    : createRequire(from(directory))
        .resolve.paths(specifier)
        ?.map((modules) => join(modules, specifier));
  const manifest = folders?.map((folder) => join(folder, 'package.json')).find((file) => existsSync(file));
  let url: string | undefined;
  if (isPath && manifest) {
    const {
      name,
      exports,
      main = 'index.js',
    } = JSON.parse(readFileSync(manifest, 'utf8')) as { name: string; exports?: unknown; main?: string };
    url = find(exports ? name : `./${main}`, path);
  } else {
    url = find(isPath ? pathToFileURL(path) : specifier, directory);
  }
  if (url) return url;
  if (manifest)
    throw pluginRefusal(specifier, 'broken-plugin', 'lacks the file that its package.json names', BUILD_HINT);
  const hint = isPath ? 'Check the path.' : `Install it in this project: npm install ${specifier}`;
  throw pluginRefusal(specifier, 'missing-plugin', `was not found from ${directory}`, hint);
}

function flawOf(plugin: Partial<Plugin> | undefined): string | undefined {
  if (plugin === undefined) return 'has no connector as its default export';
  const { role, name, contract } = Object(plugin) as Partial<Plugin>;
  if (!role || !Object.hasOwn(ESSENTIAL, role) || contract === undefined)
    return 'exports something that is not a connector';
  if (typeof name !== 'string' || !/^[a-z][a-z\d-]*$/.test(name)) {
    return `has a ${role} named ${JSON.stringify(name)}, but a name is lower-case letters, digits and hyphens`;
  }
  const members = plugin as Record<string, unknown> & { options?: { shape?: unknown } };
  if (typeof members[ESSENTIAL[role]] !== 'function') return `has a ${role} with no ${ESSENTIAL[role]} function`;
  if (role !== 'store' && !members.options?.shape) return `has a ${role} whose options are not a zod object`;
  return role === 'sink' && !members.carries ? 'has a sink that does not declare what it carries' : undefined;
}

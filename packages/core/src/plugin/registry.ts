import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { errorMessage, UsageError } from '../faults/errors.ts';
import { suggest } from '../faults/issues.ts';
import { CONTRACT_VERSION } from './component.ts';
import type { Plugin } from './define.ts';

export type Role = Plugin['role'];
export type PluginOf<Wanted extends Role> = Extract<Plugin, { role: Wanted }>;

/** A plugin that is known by name, and loaded only when it is used. */
export interface LazyPlugin {
  name: string;
  roles: readonly Role[];
  load(): Promise<{ default: Plugin | readonly Plugin[] }>;
}

interface Entry {
  role: Role;
  name: string;
  /** The package or file of a plugin that is not built in. */
  from?: string;
  load(): Promise<Plugin>;
}

/** The function that makes each role what it is. */
const ESSENTIAL: Record<Role, string> = { source: 'read', sink: 'write', transform: 'create', store: 'open' };

/** Finds sources, sinks, transforms and stores by name. */
export class Registry {
  readonly #entries: Entry[] = [];

  /** Sources are asked to recognise a file in this order, after those of added plugins. */
  constructor(builtIns: readonly LazyPlugin[] = []) {
    for (const plugin of builtIns) {
      for (const role of plugin.roles) {
        const { name } = plugin;
        const load = async () =>
          [(await plugin.load()).default].flat().find((one) => one.role === role && one.name === name)!;
        this.#entries.push({ role, name, load });
      }
    }
  }

  /** Loads a plugin from a package name or a file, as the project in `directory` would. Loading it twice is harmless. */
  async add(specifier: string, directory: string): Promise<void> {
    const refusal = (code: string, message: string, hint: string) =>
      new UsageError({ code, message: `the plugin "${specifier}" ${message}`, hint });
    const { resolveModuleURL } = await import('exsolve');
    const file = resolve(directory, specifier);
    const isFile = /^[./]/.test(specifier) || (/\.[cm]?[jt]s$/.test(specifier) && existsSync(file));
    const from = pathToFileURL(join(directory, '/'));
    const url = resolveModuleURL(isFile ? pathToFileURL(file) : specifier, { from, try: true, cache: false });
    if (!url || (isFile && !existsSync(file))) {
      const hint = isFile ? 'Check the path.' : `Install it in this project: npm install ${specifier}`;
      throw refusal('missing-plugin', `was not found from ${directory}`, hint);
    }
    const module = (await import(url).catch((error: unknown) => {
      throw refusal(
        'broken-plugin',
        `failed to load: ${errorMessage(error)}`,
        'Check that it is built, and its dependencies installed.',
      );
    })) as { default?: unknown };

    const exported = [module.default].flat() as (Partial<Plugin> | undefined)[];
    for (const plugin of exported.length > 0 ? exported : [undefined]) {
      if (typeof plugin?.contract === 'number' && plugin.contract !== CONTRACT_VERSION) {
        const message = `is written for version ${plugin.contract} of the connector contract, but this metaferry has version ${CONTRACT_VERSION}`;
        throw refusal(
          'incompatible-plugin',
          message,
          `Upgrade ${plugin.contract > CONTRACT_VERSION ? 'metaferry' : 'the plugin'}.`,
        );
      }
      const flaw = flawOf(plugin);
      if (flaw) {
        const hint =
          'Its default export must be what defineSource, defineSink, defineTransform or defineStore returns, or an array of those.';
        throw refusal('wrong-export', flaw, hint);
      }
      const { role, name } = plugin as Plugin;
      const taken = this.#find(role, name);
      if (taken?.from && (await taken.load()) === plugin) continue;
      if (taken) {
        const holder = taken.from ? `the plugin "${taken.from}"` : 'a built-in one';
        throw refusal(
          'duplicate-plugin',
          `has a ${role} named "${name}", but ${holder} has that name`,
          'Rename or remove one of them.',
        );
      }
      const position = this.#entries.filter((entry) => entry.from).length;
      this.#entries.splice(position, 0, { role, name, from: specifier, load: () => Promise.resolve(plugin as Plugin) });
    }
  }

  names(role: Role): string[] {
    return this.#entries.filter((entry) => entry.role === role).map((entry) => entry.name);
  }

  async get<Wanted extends Role>(role: Wanted, name: string): Promise<PluginOf<Wanted>> {
    const entry = this.#find(role, name);
    if (entry) return (await entry.load()) as PluginOf<Wanted>;
    const namesake = this.#entries.find((other) => other.name === name);
    throw new UsageError({
      code: 'unknown-connector',
      message: namesake ? `"${name}" is a ${namesake.role}, not a ${role}` : `there is no ${role} named "${name}"`,
      hint: namesake ? `Choose from: ${this.names(role).join(', ')}.` : suggest(name, this.names(role)),
    });
  }

  /** Loads each plugin of a role as it is reached. */
  each<Wanted extends Role>(role: Wanted): AsyncIterable<PluginOf<Wanted>> {
    const load = (name: string) => this.get(role, name);
    const names = this.names(role);
    return {
      async *[Symbol.asyncIterator]() {
        for (const name of names) yield await load(name);
      },
    };
  }

  /** Loads every plugin. */
  all(): Promise<Plugin[]> {
    return Promise.all(this.#entries.map((entry) => entry.load()));
  }

  #find(role: Role, name: string): Entry | undefined {
    return this.#entries.find((entry) => entry.role === role && entry.name === name);
  }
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

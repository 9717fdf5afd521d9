import { UsageError } from '../faults/errors.ts';
import { suggest } from '../faults/issues.ts';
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

/** Finds sources, sinks, transforms and stores by name. */
export class Registry {
  readonly #entries: Entry[] = [];

  /** Sources are asked to recognise a file in this order, after those of added plugins. */
  constructor(builtIns: readonly LazyPlugin[] = []) {
    for (const plugin of builtIns) {
      for (const role of plugin.roles) {
        const { name } = plugin;
        const find = async () =>
          [(await plugin.load()).default].flat().find((one) => one.role === role && one.name === name)!;
        let loaded: Promise<Plugin> | undefined;
        const load = () => (loaded ??= find());
        this.#entries.push({ role, name, load });
      }
    }
  }

  /** Loads a plugin from a package name or a file, as the project in `directory` would. Loading it twice is harmless. */
  async add(specifier: string, directory: string): Promise<void> {
    const { loadPlugins, pluginRefusal } = await import('./load.ts');
    for (const plugin of await loadPlugins(specifier, directory)) {
      const { role, name } = plugin;
      const taken = this.#find(role, name);
      if (taken?.from && (await taken.load()) === plugin) continue;
      if (taken) {
        const message = `has a ${role} named "${name}", but ${taken.from ? `the plugin "${taken.from}"` : 'a built-in one'} has that name`;
        throw pluginRefusal(specifier, 'duplicate-plugin', message, 'Rename or remove one of them.');
      }
      const position = this.#entries.filter((entry) => entry.from).length;
      this.#entries.splice(position, 0, { role, name, from: specifier, load: () => Promise.resolve(plugin) });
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

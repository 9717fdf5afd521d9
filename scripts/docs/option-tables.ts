import { typeText } from '../../apps/cli/src/commands/connectors.ts';
import { type Configurable, optionsJsonSchema, type Plugin } from '../../packages/core/src/index.ts';
import { code, prose, table } from './markdown.ts';

type Schema = ReturnType<typeof optionsJsonSchema>;

const MARKED = /(<!-- options:(\w+) -->)[^]*?(<!-- \/options -->)/g;

export const hasOptionTables = (readme: string): boolean => readme.search(MARKED) >= 0;

function defaultOf(option: Schema, isRequired: boolean): string {
  const value = option.default;
  if (value === undefined) return isRequired ? 'required' : '';
  return code(typeof value === 'string' && value.trim() ? value : JSON.stringify(value));
}

function optionTable(component: Configurable): string {
  const { properties = {}, required = [] } = optionsJsonSchema(component);
  const rows = (Object.entries(properties) as [string, Schema][]).map(([name, option]) => [
    code(name),
    option.secret ? 'secret' : typeText(option).replaceAll(' | ', ', '),
    defaultOf(option, required.includes(name)),
    prose(option.description ?? ''),
  ]);
  return rows.length > 0 ? table(['Option', 'Type', 'Default', 'Meaning'], rows) : 'It has no options.';
}

/** Fills each `<!-- options:<role> -->` ... `<!-- /options -->` from the plugin that has that role. */
export function withOptionTables(readme: string, plugins: readonly Plugin[]): string {
  return readme.replaceAll(MARKED, (_, start: string, role: string, end: string) => {
    const component = plugins.find((plugin) => plugin.role === role);
    if (!component || component.role === 'store') throw new Error(`${start}: the package has no ${role} with options`);
    return `${start}\n\n${optionTable(component)}\n\n${end}`;
  });
}

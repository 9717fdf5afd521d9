import { optionsJsonSchema, type Plugin, suggest, UsageError } from '@metaferry/core';
import { columns } from '../print/terminal.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';

const HEADINGS = { source: 'Sources', sink: 'Sinks', transform: 'Transforms', store: 'Stores' };

type OptionsSchema = ReturnType<typeof optionsJsonSchema>;

export default async function connectors(
  [name]: [string | undefined],
  _flags: CommonFlags,
  { registry }: Session,
): Promise<Outcome> {
  const all = (await registry.all()).toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const chosen = all.filter((plugin) => name === undefined || plugin.name === name);
  if (name !== undefined && chosen.length === 0) {
    const hint = suggest(name, [...new Set(all.map((plugin) => plugin.name))]);
    throw new UsageError({ code: 'unknown-connector', message: `there is no connector named "${name}"`, hint });
  }
  const described = chosen.map((plugin) => ({
    name: plugin.name,
    role: plugin.role,
    summary: plugin.summary,
    options: optionsOf(plugin),
  }));
  return {
    json: { connectors: described },
    lines: name === undefined ? listLines(all) : chosen.flatMap(detailLines).slice(1),
  };
}

const optionsOf = (plugin: Plugin) => (plugin.role === 'store' ? undefined : optionsJsonSchema(plugin));

function listLines(plugins: readonly Plugin[]): string[] {
  const sections = Object.entries(HEADINGS).flatMap(([role, heading]) => {
    const rows = plugins.filter((plugin) => plugin.role === role).map(({ name, summary }) => [name, summary]);
    return rows.length > 0 ? [heading, ...columns(rows), ''] : [];
  });
  return [...sections, '"metaferry connectors <name>" shows the options of one.'];
}

function detailLines(plugin: Plugin): string[] {
  const { properties = {}, required = [] } = optionsOf(plugin) ?? {};
  const options = (Object.entries(properties) as [string, OptionsSchema][]).flatMap(([name, option]) => {
    const facts = [
      typeText(option),
      required.includes(name) && 'required',
      option.secret === true && 'secret',
      option.default !== undefined && `default ${JSON.stringify(option.default)}`,
    ];
    return [
      `  ${name} (${facts.filter(Boolean).join('; ')})`,
      ...(option.description ? [`      ${option.description}`] : []),
    ];
  });
  return ['', `${plugin.name} (${plugin.role}): ${plugin.summary}`, ...options];
}

export function typeText({ enum: values, anyOf, items, type }: OptionsSchema): string {
  if (values) return values.join(' | ');
  if (anyOf) return [...new Set(anyOf.map(typeText))].join(' or ');
  if (type === 'array') return `list of ${typeText(items as OptionsSchema)}`;
  return type === 'string' ? 'text' : String(type ?? 'any value');
}

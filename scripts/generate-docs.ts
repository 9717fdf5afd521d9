// Writes the documents that are made from schemas and declarations. With --check, fails if any is out of date.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { format } from 'oxfmt';
import { builtIns } from '../apps/cli/src/built-ins.ts';
import { type Plugin, recipeJsonSchema, Registry } from '../packages/core/src/index.ts';
import { formatsPage } from './docs/formats-page.ts';
import { hasOptionTables, withOptionTables } from './docs/option-tables.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const style = JSON.parse(readFileSync('.oxfmtrc.json', 'utf8')) as Parameters<typeof format>[2];

async function update(file: string, text: string): Promise<void> {
  const wanted = file.endsWith('.md') ? (await format(file, text, style)).code : text;
  if (existsSync(file) && readFileSync(file, 'utf8') === wanted) return;
  if (check) {
    console.error(`${file} is out of date. Run: pnpm docs:generate`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, wanted);
    console.log(`Wrote ${file}`);
  }
}

for (const file of globSync(['packages/*/README.md', 'packages/*/templates/*/README.md'])) {
  const readme = readFileSync(file, 'utf8');
  if (!hasOptionTables(readme)) continue;
  const entry = (await import(pathToFileURL(resolve(dirname(file), 'src/index.ts')).href)) as {
    default: Plugin | Plugin[];
  };
  await update(file, withOptionTables(readme, [entry.default].flat()));
}

const plugins = await new Registry(builtIns).all();
await update('docs/formats.md', formatsPage(plugins.filter((plugin) => plugin.role === 'sink')));
await update('apps/cli/recipe.schema.json', `${JSON.stringify(recipeJsonSchema(plugins), undefined, 2)}\n`);

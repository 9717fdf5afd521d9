import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';

function create(words: string[], cwd = folderWith()) {
  const main = join(import.meta.dirname, '../src/main.ts');
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...words], { cwd, encoding: 'utf8' });
  return { status, stdout, stderr, cwd };
}

test('a source is created with its name in the package, the code and the README', () => {
  const { status, stdout, cwd } = create(['power-bi']);
  expect(status).toBe(0);
  expect(stdout).toContain('cd metaferry-connector-power-bi\n');
  const files = filesIn(join(cwd, 'metaferry-connector-power-bi'));
  expect(Object.keys(files)).toEqual([
    'README.md',
    'package.json',
    'src/format.ts',
    'src/index.ts',
    'src/source.ts',
    'test/fixtures/tables.jsonl',
    'test/source.test.ts',
    'tsconfig.json',
  ]);
  expect(files['src/source.ts']).toContain("export const powerBiSource = defineSource({\n  name: 'power-bi',\n");
  expect(files['README.md']).toMatch(/^# metaferry-connector-power-bi\n/);
  expect(JSON.parse(files['package.json']!)).toMatchObject({ name: 'metaferry-connector-power-bi' });
  expect(Object.values(files).join()).not.toMatch(/acme|PACKAGE/);
});

test('--sink creates a sink', () => {
  const { cwd } = create(['wiki', '--sink']);
  expect(filesIn(cwd)['metaferry-connector-wiki/src/index.ts']).toBe(
    "import { wikiSink } from './sink.ts';\n\nexport { wikiSink };\nexport default [wikiSink];\n",
  );
});

test.for(['Power BI', '9lives', '../up', 'trailing-', '', 'x'.repeat(41)])('the name "%s" is refused', (name) => {
  const { status, stderr, cwd } = create([name]);
  expect(stderr).toContain('Use up to 40 lower-case letters, digits and hyphens, starting with a letter.');
  expect(status).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});

test('a folder that exists is left as it is', () => {
  const mine = { 'metaferry-connector-wiki/README.md': 'Mine' };
  const { status, stderr, cwd } = create(['wiki'], folderWith(mine));
  expect(stderr).toBe('error: metaferry-connector-wiki exists already. Choose another name.\n');
  expect(status).toBe(2);
  expect(filesIn(cwd)).toEqual(mine);
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import root from '../../package.json' with { type: 'json' };
import type { LocalRegistry } from './local-registry.ts';
import { filesInPage, type Project } from './project.ts';

/** Installs a package into an empty project, as a user would. */
export function install(user: Project, what: string, registry: LocalRegistry): Project {
  user.write({ 'package.json': '{ "private": true, "type": "module" }\n', '.npmrc': registry.npmrc });
  user.run(`npm install "${what}"`);
  return user;
}

/** Reaches what a bundle most easily breaks: the SQL parser, the page's viewer, the thread for large output, the SDKs. */
export function checkCommand(user: Project): void {
  user.write({ 'view.sql': 'CREATE VIEW sales.totals AS SELECT sum(amount) AS total FROM sales.orders;\n' });
  user.run('npx --no metaferry convert view.sql --out kada', { SOURCE_DATE_EPOCH: '0' });
  assert.match(user.read('kada/LINKS_19700101000000.csv'), /"sales\.orders\.amount".*"sales\.totals\.total"/);
  user.run('npx --no metaferry convert kada --to html --out page');
  assert.match(user.run('cat page/*.html'), /<script/);
  const columns = Array.from({ length: 200_000 }, (_, index) => ({ name: `column_${index}`, dataType: 'integer' }));
  const wide = [
    { format: 'metaferry', version: 1 },
    { type: 'table', name: { table: 'wide' }, columns },
  ];
  user.write({ 'wide.jsonl': wide.map((line) => `${JSON.stringify(line)}\n`).join('') });
  user.run('npx --no metaferry convert wide.jsonl --out wide', { SOURCE_DATE_EPOCH: '0' });
  assert.equal(user.read('wide/COLUMNS_19700101000000.csv').trim().split('\n').length, 1 + columns.length);
  user.run(`node "${join(import.meta.dirname, 'reach-stores.ts')}"`);
  // Listing the connectors loads each of them.
  assert.match(user.run('npx --no metaferry connectors'), /postgres/);
}

/** Compiles the page's programs strictly, runs each, and compares what it prints with the page's `<name>.out`. */
export function checkLibrary(user: Project, page: string, repository: Project): void {
  const files = filesInPage(page);
  const programs = Object.keys(files).filter((name) => name.endsWith('.ts'));
  assert.notEqual(programs.length, 0);
  const compilerOptions = { strict: true, module: 'nodenext', target: 'esnext', types: ['node'], noEmit: true };
  user.write({ ...files, 'tsconfig.json': JSON.stringify({ compilerOptions, files: programs }) });
  user.run(`npm install "@types/node@${root.devDependencies['@types/node']}"`);
  user.run(`"${join(repository.path, 'node_modules/.bin/tsc')}"`);
  for (const program of programs) assert.equal(user.run(`node ${program}`), files[program.replace(/ts$/, 'out')]);
}

import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { LocalRegistry } from './local-registry.ts';
import { filesInPage, type Project } from './project.ts';

const EXPORT = 'metaferry-connector-power-bi/test/fixtures';
const LOAD_FILE = '{"table":"sales.orders","comment":"One row per order","columns":[{"name":"id","type":"integer"}]}\n';

export function checkWorkspaceScaffold(repository: Project): void {
  repository.run('pnpm new-connector new-source && pnpm new-connector new-sink --sink');
  const [source, sink] = ['packages/connector-new-source', 'packages/connector-new-sink'];
  repository.run('pnpm exec turbo run build --filter "@metaferry/connector-new-*"');
  repository.run(`pnpm exec oxlint --type-aware --deny-warnings ${source} ${sink}`);
  repository.run(`pnpm exec oxfmt --check ${source} ${sink} .changeset && pnpm docs:generate --check`);
  repository.run(`pnpm test:unit ${source} ${sink}`);
  const plugins = `--plugin ./${source}/src/index.ts --plugin ./${sink}/src/index.ts`;
  repository.run(`pnpm dev convert ${source}/test/fixtures --out out --to new-sink ${plugins}`);
  assert.equal(repository.read('out/tables.jsonl'), LOAD_FILE);
}

/** Creates, tests, builds and packs a source and a sink as an outside author would. */
export function buildOutsideConnectors(author: Project, registry: LocalRegistry, guide: string): void {
  author.write({ '.npmrc': registry.npmrc });
  // npm would otherwise run a copy of the generator that it kept from an earlier check.
  const create = (words: string) =>
    author.run(`npm create --yes @metaferry/connector ${words}`, { npm_config_cache: join(author.path, 'cache') });
  create('power-bi');
  create('acme -- --sink');
  const [source, sink] = [author.folder('metaferry-connector-power-bi'), author.folder('metaferry-connector-acme')];
  for (const connector of [source, sink]) {
    connector.write({ '.npmrc': registry.npmrc });
    connector.run('npm install && npm test && npm pack --pack-destination ..');
  }
  // The guide's files replace those of a new package.
  create('boards');
  const guided = author.folder('metaferry-connector-boards');
  guided.write({ '.npmrc': registry.npmrc, ...filesInPage(guide) });
  guided.run('npm install && npm test && npm run build');
}

/** Runs the outside connectors with the `metaferry` that is installed in `user`, by package name and by file. */
export function checkPlugins(user: Project, author: Project): void {
  const convert = (out: string, source: string, sink: string) => {
    user.run(
      `npx --no metaferry convert "${join(author.path, EXPORT)}" --out ${out} --to acme --plugin "${source}" --plugin "${sink}"`,
    );
    assert.equal(user.read(`${out}/tables.jsonl`), LOAD_FILE);
  };
  const built = (name: string) => join(author.path, `metaferry-connector-${name}/dist/index.js`);
  convert('by-file', built('power-bi'), built('acme'));
  user.run(`npm install "${author.path}"/*.tgz`);
  convert('by-name', 'metaferry-connector-power-bi', 'metaferry-connector-acme');
}

/** Runs the guide's connector as plain files beside the installed package `name`, with no build and no other core. */
export function checkGuideAsFiles(user: Project, guide: string, name: string): void {
  const { 'out/boards.txt': output, ...files } = filesInPage(guide.replaceAll("'@metaferry/core'", `'${name}'`));
  user.write(files);
  user.run('npx --no metaferry convert boards.csv --to boards --out out --plugin ./src/index.ts');
  assert.equal(user.read('out/boards.txt'), output);
}

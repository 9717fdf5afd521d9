// Rehearses every way in which metaferry reaches its users, on a temporary copy of the repository. Needs pnpm and git.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import root from '../package.json' with { type: 'json' };
import core from '../packages/core/package.json' with { type: 'json' };
import sqlLineage from '../packages/sql-lineage/package.json' with { type: 'json' };
import { checkCommand, checkLibrary, install } from './release/installed.ts';
import { startRegistry } from './release/local-registry.ts';
import { Project } from './release/project.ts';
import { checkFirstRelease, checkPublishedTarballs, checkSingleRelease, lintTarball } from './release/publishing.ts';
import {
  buildOutsideConnectors,
  checkGuideAsFiles,
  checkPlugins,
  checkWorkspaceScaffold,
} from './release/scaffolds.ts';

// Not among the devDependencies, which every install from git would have to fetch.
const TOOLS = 'verdaccio@6.10.4 publint@0.3.25 @arethetypeswrong/cli@0.18.6';

function step(title: string, work: () => void): void {
  const start = performance.now();
  work();
  console.log(`ok  ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
}

function copyRepository(from: Project, to: Project): void {
  const names = from.run('git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const name of names.filter((name) => name && existsSync(join(from.path, name))))
    cpSync(join(from.path, name), join(to.path, name));
  to.run(
    'git init --quiet --initial-branch main && git config user.name check && git config user.email check@localhost',
  );
  to.run('git add --all && git commit --quiet --message Copy');
}

const scratch = new Project(mkdtempSync(join(tmpdir(), 'metaferry-release-')));
const repository = scratch.folder('repository');
const tools = scratch.folder('tools');
const author = scratch.folder('author');
console.log(`Working in ${scratch.path}, which is kept if a step fails.`);

copyRepository(new Project(join(import.meta.dirname, '..')), repository);
const guide = repository.read('docs/writing-a-connector.md');
const libraryPage = repository.read('docs/library.md');
const rootTarball = join(scratch.path, 'metaferry.tgz');

step('the root package packs from a fresh clone, and passes publint and attw', () => {
  // The bundled code was tested with these versions of what stays outside it.
  assert.partialDeepStrictEqual({ ...core.dependencies, ...sqlLineage.dependencies }, root.dependencies);
  repository.run(`npm pack && mv metaferry-*.tgz "${rootTarball}"`);
  tools.run(`npm install --prefix . ${TOOLS}`);
  lintTarball(rootTarball, tools);
});
{
  using registry = await startRegistry(tools);
  step('a first release publishes every public package', () => checkFirstRelease(repository, registry, tools));
  step('each published tarball passes publint and attw', () => checkPublishedTarballs(tools));
  step('outside connectors, new and from the guide, pass their tests and build', () => {
    buildOutsideConnectors(author, registry, guide);
  });
  for (const [way, what, name] of [
    ['registry', '@metaferry/cli', '@metaferry/cli'],
    ['tarball', rootTarball, 'metaferry'],
    ['git', `git+${pathToFileURL(repository.path).href}`, 'metaferry'],
  ] as const) {
    step(`${name} installed from ${way} converts, works as a typed library and loads plugins`, () => {
      const user = install(scratch.folder(way), what, registry);
      checkCommand(user);
      // Before the plugins, whose own dependencies could stand in for one that is missing.
      checkLibrary(user, libraryPage.replaceAll("from 'metaferry'", `from '${name}'`), repository);
      checkGuideAsFiles(user, guide, name);
      checkPlugins(user, author);
    });
  }
  step('a changeset for one connector releases only it and its dependents', () => {
    checkSingleRelease(repository, registry, tools);
  });
  step('pnpm new-connector makes packages that build, lint, pass and run', () => checkWorkspaceScaffold(repository));
}
rmSync(scratch.path, { recursive: true });

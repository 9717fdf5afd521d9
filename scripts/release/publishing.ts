import assert from 'node:assert/strict';
import { globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { LocalRegistry } from './local-registry.ts';
import type { Project } from './project.ts';

/** Each version that the registry in `tools` holds, by its tarball. */
const publishedTarballs = (tools: Project) => globSync('storage/@metaferry/*/*.tgz', { cwd: tools.path }).sort();

/** Applies the pending changesets and publishes. Returns the new tarballs, relative to `tools`. */
function release(repository: Project, registry: LocalRegistry, tools: Project): string[] {
  const before = publishedTarballs(tools);
  if (globSync('.changeset/*.md', { cwd: repository.path }).length > 0) repository.run('pnpm release:version');
  repository.write({ '.npmrc': registry.npmrc });
  const target = repository.run('pnpm config get @metaferry:registry').trim();
  assert.equal(target, registry.url, 'this check must not publish anywhere but on loopback');
  repository.run('git add --all && git commit --quiet --message Release');
  repository.run('pnpm release', { npm_config_registry: registry.url, pnpm_config_registry: registry.url });
  return publishedTarballs(tools).filter((tarball) => !before.includes(tarball));
}

const packageOf = (tarball: string) => `@metaferry/${basename(dirname(tarball))}`;

export function checkFirstRelease(repository: Project, registry: LocalRegistry, tools: Project): void {
  const workspace = JSON.parse(repository.run('pnpm ls --recursive --depth -1 --json')) as {
    name: string;
    private: boolean;
  }[];
  const expected = workspace.filter((member) => !member.private).map(({ name }) => name);
  assert.deepEqual(release(repository, registry, tools).map(packageOf).sort(), expected.sort());
}

export function lintTarball(tarball: string, tools: Project): void {
  tools.run(`npx publint --strict "${tarball}"`);
  tools.run(`npx attw --profile esm-only --no-definitely-typed "${tarball}"`);
}

export function checkPublishedTarballs(tools: Project): void {
  for (const tarball of publishedTarballs(tools)) lintTarball(join(tools.path, tarball), tools);
}

export function checkSingleRelease(repository: Project, registry: LocalRegistry, tools: Project): void {
  const releaseOf = (bump: string) => {
    repository.write({ '.changeset/one.md': `---\n'@metaferry/connector-truedat': ${bump}\n---\n\nA change.\n` });
    return release(repository, registry, tools).map(packageOf);
  };
  assert.deepEqual(releaseOf('patch'), ['@metaferry/connector-truedat']);
  // This one leaves the range that the command depends on.
  assert.deepEqual(releaseOf('major'), ['@metaferry/cli', '@metaferry/connector-truedat']);
}

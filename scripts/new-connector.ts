// pnpm new-connector <name> [--sink]: the generator that `npm create` runs, laid out for this workspace.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import model from '../packages/connector-jsonl/package.json' with { type: 'json' };
import {
  type Connector,
  descriptionOf,
  type Layout,
  scaffoldCommand,
  toJson,
} from '../packages/create-connector/src/index.ts';

function workspaceLayout(connector: Connector): Layout {
  const packageName = `@metaferry/connector-${connector.name}`;
  const description = descriptionOf(connector);
  return {
    folder: `packages/connector-${connector.name}`,
    packageName,
    files: {
      'package.json': toJson({ ...model, name: packageName, version: '0.0.0', description }),
      'tsconfig.json': readFileSync('packages/connector-jsonl/tsconfig.json', 'utf8'),
      [`../../.changeset/connector-${connector.name}.md`]: `---\n'${packageName}': minor\n---\n\n${description}.\n`,
    },
  };
}

scaffoldCommand(workspaceLayout, ({ folder }) => {
  execSync('pnpm install --no-frozen-lockfile', { stdio: 'inherit' });
  console.log(`
Created ${folder}. Next:

  pnpm test:unit ${folder}
  pnpm dev connectors --plugin ./${folder}/src/index.ts

To ship it inside the command, list it in apps/cli/src/built-ins.ts and apps/cli/package.json.`);
})
  .name('pnpm new-connector')
  .parse();

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { type Connector, templateFiles } from './templates.ts';

/** Where a new connector goes, and what it needs there besides its code. */
export interface Layout {
  folder: string;
  packageName: string;
  /** Text by name, relative to `folder`. */
  files: Record<string, string>;
}

const NAME = /^(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const WRONG_USAGE = 2;

function parseName(name: string): string {
  if (NAME.test(name)) return name;
  throw new InvalidArgumentError('Use up to 40 lower-case letters, digits and hyphens, starting with a letter.');
}

/** The command `<name> [--sink]`. It writes the files, and then calls `finish`. */
export function scaffoldCommand(
  layoutOf: (connector: Connector) => Layout,
  finish: (layout: Layout, connector: Connector) => void,
): Command {
  return new Command()
    .description('Creates a small metaferry connector that works, with its tests and README.')
    .argument('<name>', 'the name that recipes and --from or --to will use, such as power-bi', parseName)
    .option('--sink', 'create a sink rather than a source')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE))
    .action((name: string, { sink }: { sink?: true }, command: Command) => {
      const connector: Connector = { name, role: sink ? 'sink' : 'source' };
      const layout = layoutOf(connector);
      if (existsSync(layout.folder)) command.error(`error: ${layout.folder} exists already. Choose another name.`);
      for (const [file, text] of Object.entries({ ...templateFiles(connector, layout.packageName), ...layout.files })) {
        const path = join(layout.folder, file);
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
      }
      finish(layout, connector);
    });
}

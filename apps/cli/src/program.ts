// The command line. It loads nothing of core until a command runs, so that help is instant.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { CommandAction, CommonFlags } from './session.ts';

const USAGE_EXIT_CODE = 2;
const INPUT = 'files, folders or globs, gzipped or not';
const QUERY_LINEAGE = ['--query-lineage', 'also find lineage in query logs'] as const;
const SKIP_INVALID = ['--skip-invalid', 'go on without malformed records, and list them'] as const;
const RECIPE = ['[recipe]', 'the recipe file', 'metaferry.yaml'] as const;

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

function createProgram(): Command {
  const program = new Command('metaferry')
    .description(
      "Collects tables, columns and lineage from many systems and writes them as a data catalog's load files.",
    )
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', OVERVIEW);

  /** `define` adds what is particular to the command, and `load` brings in its code. */
  const command = <Arguments extends unknown[], Flags extends CommonFlags>(
    name: string,
    summary: string,
    load: () => Promise<{ default: CommandAction<Arguments, Flags> }>,
    define: (command: Command) => Command,
  ) =>
    define(program.command(name).description(summary))
      .option('--plugin <name>', 'load a plugin from a package or a file; repeatable', repeatable)
      .option('--json', 'print the result as JSON')
      .action(async function (this: Command) {
        const [{ execute }, { default: action }] = await Promise.all([import('./session.ts'), load()]);
        await execute(action, this.processedArgs as Arguments, this.opts<Flags>());
      });

  command(
    'convert',
    'merge the inputs and write them in another format',
    () => import('./commands/convert.ts'),
    (convert) =>
      publishing(
        reading(
          convert
            .argument('[input...]', `${INPUT}; none for a live source`)
            .option('-o, --out <dir>', 'the folder to write to, or an S3 or Azure URL')
            .option('--to <sink>', 'the format to write; repeatable (default: kada)', repeatable),
        ).option(...QUERY_LINEAGE),
      ).addHelpText('after', CONVERT_EXAMPLES),
  );
  command(
    'run',
    'run a recipe: many sources and sinks, guarded against removals',
    () => import('./commands/run.ts'),
    (run) => publishing(run.argument(...RECIPE)),
  );
  command(
    'validate',
    'check files as strictly as their own catalog would',
    () => import('./commands/validate.ts'),
    (validate) => reading(validate.argument('<input...>', INPUT)).option('--strict', 'fail on warnings too'),
  );
  command(
    'diff',
    'list what changed between two inputs, in any formats, and what that affects',
    () => import('./commands/diff.ts'),
    (diff) =>
      reading(diff.argument('<old>', 'a file, folder or glob').argument('<new>', 'the same, to compare with it'))
        .option(...QUERY_LINEAGE)
        .option('--exit-code', 'exit with 1 if anything changed'),
  );
  command(
    'lineage',
    'show what feeds a table, column or asset, and what it feeds',
    () => import('./commands/lineage.ts'),
    (lineage) =>
      reading(
        lineage
          .argument('[input...]', `${INPUT}; none for a live source`)
          .requiredOption('--of <name>', 'such as orders, shop.orders.amount or the id of a dashboard')
          .addOption(
            new Option('--direction <way>', 'which way to look')
              .choices(['upstream', 'downstream', 'both'])
              .default('both'),
          )
          .option('--depth <edges>', 'how far to look (default: no limit)', wholeNumber)
          .option('--direct-only', 'follow only edges that supply values, not filters, joins or groupings')
          .addOption(new Option('--format <format>', 'how to draw it').choices(['tree', 'mermaid']).default('tree')),
      )
        .option(...QUERY_LINEAGE)
        .option(...SKIP_INVALID),
  );
  command(
    'check',
    'try each source and sink of a recipe, writing nothing',
    () => import('./commands/check.ts'),
    (check) => check.argument(...RECIPE),
  );
  command(
    'init',
    'write a recipe to start from',
    () => import('./commands/init.ts'),
    (init) => init.argument('[input...]', 'files or folders to make sources of'),
  );
  command(
    'connectors',
    "list the connectors, or show one's options",
    () => import('./commands/connectors.ts'),
    (connectors) => connectors.argument('[name]', 'a connector or transform'),
  );
  return program;
}

/** The flags of a command that takes inputs; see `InputFlags`. */
const reading = (command: Command) =>
  command
    .option('--from <source>', 'the format to read (default: recognise each file by its content)')
    .option('--set <connector.option=value>', "set a connector's option; repeatable", repeatable);

/** The flags of a command that writes; see `PublishFlags`. */
const publishing = (command: Command) =>
  command
    .option('--dry-run', 'show what would happen; write and send nothing')
    .option('--allow-removals', 'publish even if much would be removed from the catalog')
    .option(...SKIP_INVALID)
    .option('--strict', 'fail on any loss or warning');

const OVERVIEW = `
Examples:
  metaferry convert exports/ --out out/kada
  metaferry init exports/ && metaferry run

Exit codes: 0 done, 1 failed, 2 wrong usage or configuration, 3 refused by a guard.`;

const CONVERT_EXAMPLES = `
Examples:
  metaferry convert secoda/ sqlflow.json --out out/kada
  metaferry convert out/kada --to truedat --out out/truedat
  metaferry convert 'sql/**/*.sql' --set sql.dialect=snowflake --to html --out out/page
  metaferry convert --from postgres --set postgres.url=postgres://localhost/shop --out out/kada

"metaferry connectors" lists the formats, and "metaferry connectors <name>" their options.`;

export async function runProgram(argv: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    process.exitCode = USAGE_EXIT_CODE;
    const errors = [{ code: 'wrong-usage', message: error.message.replace(/^error: /, '') }];
    if (argv.includes('--json')) process.stdout.write(`${JSON.stringify({ status: 'usage', errors }, null, 2)}\n`);
  }
}

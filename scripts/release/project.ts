import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

// A package manager that started this script passes its settings down, and they would outrank each project's own.
const INHERITED = /^(npm_(package|lifecycle|command|execpath|config_(user_agent|local_prefix))|INIT_CWD)/;
const environment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  CI: 'true',
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** A folder to write files and run commands in. */
export class Project {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
    mkdirSync(path, { recursive: true });
  }

  folder(name: string): Project {
    return new Project(join(this.path, name));
  }

  /** Runs a shell command and returns its standard output. If it fails, the error has all that it printed. */
  run(command: string, variables: Record<string, string> = {}): string {
    const { status, stdout, stderr } = spawnSync(command, {
      shell: true,
      cwd: this.path,
      env: { ...environment, ...variables },
      encoding: 'utf8',
      maxBuffer: Infinity,
      timeout: 900_000,
    });
    if (status !== 0) throw new Error(`\`${command}\` failed in ${this.path}:\n${stdout}${stderr}`);
    return stdout;
  }

  read(name: string): string {
    return readFileSync(join(this.path, name), 'utf8');
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), text);
    }
  }
}

/** The code blocks of a Markdown page that are marked `title="<file>"`, by that name. */
export const filesInPage = (page: string): Record<string, string> =>
  Object.fromEntries(page.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```$/gm).map(([, name, text]) => [name!, text!]));

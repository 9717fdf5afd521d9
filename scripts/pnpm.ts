import { spawnSync } from 'node:child_process';
import manifest from '../package.json' with { type: 'json' };

/** Runs the pinned pnpm, which need not be installed, and ends this process if it fails. Its output goes to `output`. */
export function pnpm(parameters: string, output: 1 | 2): void {
  const env = {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: '1',
    DO_NOT_TRACK: '1',
    // An install of the root package with --global must not make these installs global.
    npm_config_global: 'false',
    npm_config_location: 'project',
  };
  const command = `npx --yes ${manifest.packageManager} ${parameters}`;
  const { status } = spawnSync(command, {
    shell: true,
    cwd: new URL('..', import.meta.url),
    env,
    stdio: ['ignore', output, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

export function installAndBuild(): void {
  pnpm('install --frozen-lockfile --config.confirm-modules-purge=false', 2);
  pnpm('run build', 2);
}

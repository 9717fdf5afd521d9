import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

export const EXAMPLE = fileURLToPath(new URL('../../../examples/shop', import.meta.url));

/** Starts the command in `folder`, with the clock fixed at 2026-01-01. `before` is a shell command to run first. */
export function start(folder, parameters, { env = {}, before = ':' } = {}) {
  const list = typeof parameters === 'string' ? parameters.split(' ') : parameters;
  const child = spawn(
    'sh',
    ['-c', `${before}; exec "$@"`, 'sh', process.execPath, '--conditions=metaferry-source', MAIN, ...list],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, SOURCE_DATE_EPOCH: '1767225600', ...env },
    },
  );
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { child, ended: ended.then(([stdout, stderr, [code, signal]]) => ({ code: code ?? signal, stdout, stderr })) };
}

/** Runs the command to its end. */
export const metaferry = (folder, parameters, settings) => start(folder, parameters, settings).ended;

export const lines = (...texts) => texts.map((line) => `${line}\n`).join('');

/** A file for the jsonl source. */
export const model = (records) =>
  lines(...[{ format: 'metaferry', version: 1 }, ...records].map((record) => JSON.stringify(record)));

export const tables = (count) =>
  Array.from({ length: count }, (_, index) => ({
    type: 'table',
    name: { database: 'db', schema: 's', table: `t${index}` },
    columns: [{ name: 'id', dataType: 'int', nullable: false }],
  }));

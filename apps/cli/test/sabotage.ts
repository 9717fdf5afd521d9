// Loaded with --import. Counts the process's changes to the file system, and at number SABOTAGE_AT does SABOTAGE:
// `kill` dies there, half way through a write; `fill` fails that write and every later one, as a full disk does.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { SABOTAGE: sabotage, SABOTAGE_AT: at } = process.env;
const NEEDS_SPACE = ['writeFileSync', 'mkdtempSync', 'fsyncSync'];
let count = 0;

for (const name of [...NEEDS_SPACE, ...(sabotage === 'kill' ? ['renameSync', 'rmSync', 'mkdirSync'] : [])]) {
  const original = fs[name];
  fs[name] = (target, data, ...rest) => {
    if (++count < Number(at)) return original(target, data, ...rest);
    if (name === 'writeFileSync') original(target, data.slice(0, data.length / 2));
    if (sabotage === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  };
}
syncBuiltinESMExports();
process.on('exit', () => process.stderr.write(`changes: ${count}\n`));

// The headline conversion through the library rather than the command. Usage: node library.ts IN OUT
import { kadaSink, run, secodaSource } from '@metaferry/cli';

const [path, out] = process.argv.slice(2);
await run({
  sources: [{ use: secodaSource, with: { path } }],
  sinks: [{ use: kadaSink, with: { out, files: ['columns'] } }],
});

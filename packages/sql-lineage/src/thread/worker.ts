import { setFlagsFromString } from 'node:v8';
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import type { TableName } from '../analysis.ts';
import type { Job, Link, Reply } from './protocol.ts';

/** The main thread imports this module only to learn where it is, which a bundler may have changed. */
export const url = import.meta.url;

const link = (workerData as { sqlLineageLink?: Link } | null)?.sqlLineageLink;
if (link && parentPort) await serve(parentPort, link);

async function serve(port: MessagePort, { answers, answered, position, optimizeWasm }: Link): Promise<void> {
  // Optimising the parser's huge functions costs seconds of CPU and hundreds of megabytes, which only very long runs
  // earn back. V8 has no such setting for one module or one thread.
  if (!optimizeWasm) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  const [{ analyzeScript }, { hasTrapped }] = await Promise.all([import('../script.ts'), import('../parser.ts')]);

  const reply = (message: Reply) => port.postMessage(message);
  const askCatalog = (table: TableName) => {
    Atomics.store(answered, 0, 0);
    reply({ columnsOf: table });
    while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
    return receiveMessageOnPort(answers)?.message as readonly string[] | undefined;
  };
  port.on('message', ({ sql, options, hasCatalog, abandoned }: Job) => {
    const statements = analyzeScript(sql, { ...options, columnsOf: hasCatalog ? askCatalog : undefined }, (at) => {
      Atomics.store(position, 0, at);
      return abandoned.get(at);
    });

    reply({ statements, trapped: hasTrapped() });
  });
}

import { MessageChannel, Worker } from 'node:worker_threads';
import type { Analysis, AnalyzeOptions } from '../analysis.ts';
import type { Stoppage } from '../failure.ts';
import type { Job, Link, Reply } from './protocol.ts';

interface Stopped {
  readonly position: number;
  readonly cause: Stoppage;
}

/** The deadline is counted in ticks, so that time in which this thread was too busy to answer counts only once. */
const ticksPerDeadline = 5;

const sharedCell = () => new Int32Array(new SharedArrayBuffer(4));

/** A worker that analyses one text at a time, and can be stopped in the middle of a statement. */
export class ParserThread {
  isUsable = true;
  readonly #worker: Worker;
  readonly #link: Link;

  static async start(optimizeWasm: boolean): Promise<ParserThread> {
    const { url } = await import('./worker.ts');
    return new ParserThread(new URL(url), optimizeWasm);
  }

  private constructor(url: URL, optimizeWasm: boolean) {
    const { port1, port2 } = new MessageChannel();
    this.#link = { answers: port1, answered: sharedCell(), position: sharedCell(), optimizeWasm };
    this.#worker = new Worker(url, {
      workerData: { sqlLineageLink: { ...this.#link, answers: port2 } },
      transferList: [port2],
      // Flags meant for the caller's entry point, such as --input-type, would stop the worker from starting.
      execArgv: [],
      resourceLimits: { stackSizeMb: 64 },
    });
  }

  async run(job: Job, deadlineMs: number, columnsOf: AnalyzeOptions['columnsOf']): Promise<Analysis | Stopped> {
    const { answers, answered, position } = this.#link;
    const { promise, resolve, reject } = Promise.withResolvers<Analysis | Stopped>();
    let healthy = false;
    let watched = Atomics.store(position, 0, -1);
    let ticks = 0;
    const isWatched = (at: number) => at >= 0 && !job.abandoned.has(at);
    const timer = setInterval(() => {
      const now = Atomics.load(position, 0);
      ticks = now === watched ? ticks + 1 : 0;
      watched = now;
      if (isWatched(now) && ticks >= ticksPerDeadline) resolve({ position: now, cause: 'deadline' });
    }, deadlineMs / ticksPerDeadline);
    const onError = (error: NodeJS.ErrnoException) => {
      const now = Atomics.load(position, 0);
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY' && isWatched(now)) resolve({ position: now, cause: 'too-complex' });
      else reject(error);
    };
    const onReply = (reply: Reply) => {
      if ('statements' in reply) {
        healthy = !reply.trapped;
        return resolve({ statements: reply.statements });
      }
      try {
        answers.postMessage(columnsOf?.(reply.columnsOf));
      } catch (error) {
        return reject(error);
      }
      ticks = 0;
      Atomics.store(answered, 0, 1);
      Atomics.notify(answered, 0);
    };
    this.#worker.on('message', onReply).on('error', onError).postMessage(job);
    try {
      return await promise;
    } finally {
      clearInterval(timer);
      this.#worker.off('message', onReply);
      if (!healthy) await this.stop();
      this.#worker.off('error', onError).unref();
    }
  }

  async stop(): Promise<void> {
    this.isUsable = false;
    this.#worker.ref();
    await this.#worker.terminate();
  }
}

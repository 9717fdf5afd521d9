import type { Analysis, AnalyzeOptions } from './analysis.ts';
import type { Stoppage } from './failure.ts';
import { ParserThread } from './thread/parser-thread.ts';

export interface AnalyzerOptions {
  /** How long one statement may take. Defaults to 10 seconds. */
  readonly deadlineMs?: number;
  /**
   * By default the analyzer stops V8 from optimising WebAssembly, which holds for the whole process. Set this if the
   * process has other WebAssembly that must be fast, at a cost of some CPU-seconds and memory as the parser warms up.
   */
  readonly optimizeWasm?: boolean;
}

export interface Analyzer {
  /** Bad SQL never rejects: it comes back in `unresolved`. Calls are answered one at a time, in order. */
  analyze(sql: string, options?: AnalyzeOptions): Promise<Analysis>;
  /** Frees the parser's memory once earlier calls are answered. An idle analyzer does not keep the process alive. */
  close(): Promise<void>;
}

/** The parser is loaded, in a worker thread, by the first call of `analyze`. */
export function createAnalyzer({ deadlineMs = 10_000, optimizeWasm = false }: AnalyzerOptions = {}): Analyzer {
  if (!(deadlineMs > 0 && deadlineMs < 2 ** 31)) {
    throw new RangeError(`deadlineMs must be above 0 and below ${2 ** 31}, not ${deadlineMs}`);
  }
  let thread: ParserThread | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  }

  async function analyze(sql: string, { columnsOf, ...options }: AnalyzeOptions): Promise<Analysis> {
    // A stopped thread takes the script's state with it, so the script starts again, without what stopped it.
    const abandoned = new Map<number, Stoppage>();
    for (;;) {
      if (!thread?.isUsable) thread = await ParserThread.start(optimizeWasm);
      const answer = await thread.run({ sql, options, abandoned, hasCatalog: !!columnsOf }, deadlineMs, columnsOf);
      if ('statements' in answer) return answer;
      abandoned.set(answer.position, answer.cause);
    }
  }

  return {
    analyze: (sql, options = {}) => inTurn(() => analyze(sql, options)),
    close: () => inTurn(async () => thread?.stop()),
  };
}

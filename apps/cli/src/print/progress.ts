import type { Progress } from '@metaferry/core';
import { printable } from './terminal.ts';

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

/** One line on standard error, if that is a terminal. */
export class ProgressBar implements Disposable {
  readonly #isShown = process.stderr.isTTY && process.env.TERM !== 'dumb';
  #label = '';
  #drawnAt = 0;

  readonly show = ({ step, name = '', fraction }: Progress): void => {
    if (!this.#isShown) return;
    const label = printable(`${step} ${name}`.trim());
    if (label === this.#label && performance.now() - this.#drawnAt < REDRAW_MS) return;
    [this.#label, this.#drawnAt] = [label, performance.now()];
    const filled = Math.round((fraction ?? 0) * WIDTH);
    const bar =
      fraction === undefined ? '' : ` ${'█'.repeat(filled).padEnd(WIDTH, '░')} ${Math.round(fraction * 100)}%`;
    process.stderr.write(CLEAR_LINE + (label + bar).slice(0, (process.stderr.columns || 80) - 1));
  };

  [Symbol.dispose](): void {
    if (this.#label) process.stderr.write(CLEAR_LINE);
  }
}

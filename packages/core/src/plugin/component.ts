import type * as z from 'zod';
import type { Diagnostics } from '../faults/diagnostic.ts';

/** Raised when a plugin written for the old contract could misbehave under the new one. */
export const CONTRACT_VERSION = 1;

/** What every source, sink, transform and store has. */
export interface Component<Role extends string, Schema extends z.ZodObject> {
  role: Role;
  contract: number;
  /** Lower-case letters, digits and hyphens. */
  name: string;
  /** One line, for help. */
  summary: string;
  /** Gives the types, validation, help and reference page. Describe each option, and mark secrets with `secret()`. */
  options: Schema;
}

export interface Context<Options = unknown> extends Diagnostics {
  options: Options;
  /** The time of the run; never read the clock. */
  now: Date;
  signal: AbortSignal;
  /** Keeps a secret that did not come from the options, such as a token, out of every message. */
  hideSecret(this: void, secret: string): void;
}

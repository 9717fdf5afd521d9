import { closest, distance } from 'fastest-levenshtein';
import type * as z from 'zod';
import type { Diagnostic, Location } from './diagnostic.ts';

/** Describes a record that failed its zod schema, by its first issue. */
export function invalidRecord(error: z.ZodError, where: Location & Pick<Diagnostic, 'id' | 'hint'>): Diagnostic {
  const issue = error.issues[0]!;
  return {
    code: 'invalid-record',
    message: issue.message.replace(/^Invalid input: /, '').replace(/, received undefined$/, ', but it is missing'),
    hint: 'Correct the record. With --skip-invalid, convert and run go on without it.',
    ...(issue.path.length > 0 && { field: issue.path.join('.') }),
    ...where,
  };
}

/** A hint for a word that is not one of `known`: the nearest if it is a likely slip, and otherwise the whole list. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const nearest = closest(word, known);
  const isSlip = distance(word.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isSlip ? `Did you mean "${nearest}"?` : `Choose from: ${known.join(', ')}.`;
}

import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Location } from '../faults/diagnostic.ts';
import { errorMessage, UsageError } from '../faults/errors.ts';

const SYNTAX_HINT = 'Indent with spaces, and quote a value that holds ${VAR}, a colon or a leading *.';

export interface RecipeDocument {
  value: unknown;
  /** Where a key is written or, if it is missing, the nearest thing around it. */
  locate(path: readonly PropertyKey[]): Location;
}

export function parseRecipe(text: string, file: string): RecipeDocument {
  const lineCounter = new LineCounter();
  // Pretty errors quote the line, which may hold a password.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const place = (offset: number): Location => {
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
  const invalid = (where: Location, cause: string, hint = SYNTAX_HINT) =>
    new UsageError({ code: 'invalid-yaml', ...where, message: `not valid YAML (${cause})`, hint });
  const [error] = document.errors;
  if (error?.code === 'DUPLICATE_KEY')
    throw invalid(place(error.pos[0]), 'a key is repeated', 'Join the two into one.');
  if (error) throw invalid(place(error.pos[0]), error.message.replace(/: .*/s, ''));

  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (cause) {
    throw invalid({ file }, errorMessage(cause).replace(/: .*/s, ''));
  }
  return {
    value,
    locate(path) {
      let node: unknown = document.contents;
      let offset = document.contents?.range[0] ?? 0;
      for (const step of path) {
        const pair = isMap(node)
          ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
          : undefined;
        node = isSeq(node) ? node.items[Number(step)] : pair?.value;
        const written = pair?.key ?? node;
        if (isNode(written)) offset = written.range![0];
      }
      const field = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
      return { ...place(offset), ...(field && { field: field.slice(1) }) };
    },
  };
}

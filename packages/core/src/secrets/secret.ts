import * as z from 'zod';

/** An option whose value never appears in a message, report or state file. Describe it as any other. */
export const secret = (): z.ZodString => z.string().min(1).meta({ secret: true });

/** Also true behind `.optional()` or `.default()`. */
export function isSecret(schema: z.core.$ZodType): boolean {
  const { def } = schema._zod;
  return (
    z.globalRegistry.get(schema)?.secret === true || ('innerType' in def && isSecret(def.innerType as z.core.$ZodType))
  );
}

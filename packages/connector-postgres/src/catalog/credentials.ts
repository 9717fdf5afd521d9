import type { Diagnostics } from '@metaferry/core';

// Settings parted by spaces alone are a connection string, and never SQL like `SET password=x, host=y`.
const SETTING = String.raw`\b(?:host|hostaddr|port|dbname|user|sslmode)=`;
const VALUE = String.raw`(?:''[^']+''|(?!%[sLI]\b)[^\s']+)`;
const PASSWORDS = new RegExp(
  [
    String.raw`(?<=${SETTING}[^\s,]*[^\s,]\s+password=)${VALUE}`,
    String.raw`(?<=\bpassword=)${VALUE}(?<!,)(?=\s+${SETTING})`,
    String.raw`(?<=://[^\s/:@']+:)(?!%[sLI]@)[^\s/']+(?=@)`,
  ].join('|'),
  'g',
);

/** Masks the passwords in connection strings and URLs, such as those given to `dblink`. */
export function withoutPasswords(
  sql: string | null,
  { schema, name }: { schema: string; name: string },
  warn: Diagnostics['warn'],
): string | null {
  if (sql === null) return null;
  const masked = sql.replace(PASSWORDS, '***');
  if (masked !== sql) {
    warn({
      code: 'credential-in-sql',
      message: `the definition of ${schema}.${name} holds a password, which is masked`,
      hint: 'Any role can read it in the database. Keep it in a user mapping instead.',
    });
  }
  return masked;
}

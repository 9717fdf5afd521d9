import { type Context, suggest, UsageError } from '@metaferry/core';
import { HttpClient } from '@metaferry/http';
import * as z from 'zod';
import type { SourceOptions } from '../options.ts';

const sessionSchema = z.object({ token: z.string() });
const systemsSchema = z.object({ data: z.array(z.object({ id: z.number(), external_id: z.string() })) });

/** A client that logs in on its first call, and again whenever its token has expired. */
export function connect(context: Context<SourceOptions>): HttpClient {
  const { url, user, password, realm, timeout, retries, rateLimit } = context.options;
  const json = { user: { user_name: user, password }, auth_realm: realm };
  const token = async (anonymous: Pick<HttpClient, 'json'>) =>
    (await anonymous.json({ path: 'api/sessions', json }, sessionSchema)).token;
  return new HttpClient({ service: 'Truedat', url: url!, token, timeout, retries, rateLimit }, context);
}

/** The numeric id of a system. */
export async function findSystem(client: HttpClient, externalId: string): Promise<number> {
  const { data: systems } = await client.json({ path: 'api/systems' }, systemsSchema);
  const found = systems.find((system) => system.external_id === externalId);
  if (found) return found.id;
  throw new UsageError({
    code: 'unknown-system',
    message: `Truedat has no system with the external id "${externalId}"`,
    hint: suggest(
      externalId,
      systems.map((system) => system.external_id),
    ),
  });
}

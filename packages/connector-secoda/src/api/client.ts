import type { Context } from '@metaferry/core';
import { HttpClient, type HttpOptions } from '@metaferry/http';
import * as z from 'zod';
import { apiKey } from '../options.ts';

export const INTEGRATIONS = 'integration/integrations/';

export const integrationSchema = z.object({ id: z.string(), name: z.string().nullish(), type: z.string().nullish() });

/** A bare host stands for the current API on it. */
export function connect(address: string, context: Context<HttpOptions & { token?: string }>): HttpClient {
  const url = new URL(address);
  if (url.pathname === '/') url.pathname = '/api/v1';
  const { timeout, retries, rateLimit } = context.options;
  const token = apiKey(context.options);
  return new HttpClient({ service: 'Secoda', url: url.href, token, timeout, retries, rateLimit }, context);
}

export const integrationPath = (id: string): string => `${INTEGRATIONS}${encodeURIComponent(id)}/`;

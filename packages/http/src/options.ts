import * as z from 'zod';

/** The schema of a service's address. Describe it as any other option. */
export const httpUrl = (): z.ZodURL =>
  z.url({ protocol: /^https?$/, error: 'expected an address that starts with https:// or http://' });

/** Spread these into the options of a connector that calls an API. */
export const httpOptions = {
  timeout: z
    .number()
    .positive()
    .max(86_400)
    .default(60)
    .describe('Seconds that the server may stay silent: while connecting, before its reply, or within it.'),
  retries: z
    .int()
    .min(0)
    .max(20)
    .default(4)
    .describe('How many times a failed call is tried again, where that is safe.'),
  rateLimit: z.number().positive().optional().describe('The most calls to make in a minute.'),
};

export type HttpOptions = z.output<z.ZodObject<typeof httpOptions>>;

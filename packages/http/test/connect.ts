import { onTestFinished } from 'vitest';
import { HttpClient, HttpError, type HttpSettings } from '@metaferry/http';

export function connect(url: string, settings: Partial<HttpSettings> = {}, signal = new AbortController().signal) {
  const hidden: string[] = [];
  const context = { signal, hideSecret: (secret: string) => void hidden.push(secret) };
  const http = new HttpClient({ service: 'Acme', url, timeout: 30, retries: 1, ...settings }, context);
  onTestFinished(() => http[Symbol.asyncDispose]());
  return Object.assign(http, { hidden });
}

export async function failureOf(call: Promise<unknown>) {
  const outcome = await call.catch((error: unknown) => error);
  if (!(outcome instanceof HttpError)) throw new Error('Expected an HttpError', { cause: outcome });
  return { status: outcome.status, ...outcome.diagnostics[0]! };
}

import { UsageError } from '@metaferry/core';
import { HttpError } from './failures.ts';
import { definedEntries, type HttpRequest } from './request.ts';

export function parseBase(service: string, url: string): URL {
  const base = new URL(url);
  if (base.username === '' && base.password === '') return base;
  throw new UsageError({
    code: 'credentials-in-url',
    message: `the address of ${service} holds a user name or password`,
    hint: "Remove it from the address, and use the connector's own options for credentials.",
  });
}

export function urlOf(base: URL, { path = '', query }: HttpRequest): URL {
  let url = new URL(base);
  if (/^https?:\/\//i.test(path)) url = confine(base, base, path);
  else if (path !== '')
    url = confine(base, base, `${base.origin}${base.pathname.replace(/\/*$/, '/')}${path.replace(/^\/+/, '')}`);
  for (const [name, value] of definedEntries(query)) url.searchParams.set(name, String(value));
  return url;
}

/** Resolves a link that the server gave. Every call may carry a credential, so none leaves the origin of `base`. */
export function confine(base: URL, from: URL, link: string): URL {
  const url = URL.parse(link, from);
  // A server behind a TLS proxy often writes its own links with http.
  if (url?.protocol === 'http:' && base.protocol === 'https:' && url.host === base.host) url.protocol = 'https:';
  if (url?.origin === base.origin) return url;
  throw new HttpError({
    code: 'http-other-origin',
    message: `${base.origin} pointed to ${url?.origin ?? 'a malformed address'}, which was not followed`,
    hint: 'Credentials go only to the address in "url". If you trust the other address, set "url" to it.',
  });
}

/** The proxy that the environment names. As with curl, `host:port` means an HTTP proxy. */
export function proxyIn(variable: 'HTTP_PROXY' | 'HTTPS_PROXY'): string | undefined {
  const given = (process.env[variable.toLowerCase()] ?? process.env[variable])?.trim();
  if (!given) return given;
  const address = given.includes('://') ? given : `http://${given}`;
  if (URL.canParse(address)) return address;
  throw new UsageError({
    code: 'malformed-proxy',
    message: `the variable ${variable} does not hold the address of a proxy`,
    hint: 'Write it as http://host:port, and percent-encode any / ? or # in its password.',
  });
}

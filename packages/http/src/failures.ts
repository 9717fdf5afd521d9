import { STATUS_CODES } from 'node:http';
import { type Diagnostic, errorCode, errorMessage, MetaferryError } from '@metaferry/core';

interface Details {
  status?: number;
  /** `always`: the server did not act on the call. `if-repeatable`: it may have. Unset: another try would fail too. */
  retry?: 'always' | 'if-repeatable';
  /** How long the server asked us to wait. */
  waitMs?: number;
}

/** A call that failed. Its message names the call by method and path, never by its query, headers or body. */
export class HttpError extends MetaferryError {
  override readonly name = 'HttpError';
  /** Unset when no reply came. */
  readonly status?: number;
  readonly retry?: Details['retry'];
  readonly waitMs?: number;

  constructor(diagnostic: Diagnostic, { status, retry, waitMs }: Details = {}) {
    super(diagnostic);
    this.status = status;
    this.retry = retry;
    this.waitMs = waitMs;
  }
}

const LONGEST_WAIT_MS = 300_000;
const EXCERPT_LENGTH = 300;
const PASSING_STATUSES = new Set([408, 500, 502, 503, 504]);
const STATUS_HINTS: Record<number, string> = {
  401: 'Check the credentials.',
  403: 'Give this account the permission that the call needs.',
  404: 'Check "url" and any id in the options.',
  407: 'Put the credentials of the proxy in HTTPS_PROXY.',
  413: "The upload is larger than the server's limit.",
  429: 'Lower "rateLimit", or raise "retries".',
};

/** `text` is the reply's body, with secrets already removed. */
export function statusFailure(call: string, status: number, text: string, retryAfter: string | undefined): HttpError {
  const waitMs = parseRetryAfter(retryAfter);
  const isTooLong = waitMs !== undefined && waitMs > LONGEST_WAIT_MS;
  const excerpt = text
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, EXCERPT_LENGTH);
  const answer = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  const retry = status === 429 ? 'always' : PASSING_STATUSES.has(status) ? 'if-repeatable' : undefined;
  return new HttpError(
    {
      code: 'http-status',
      message: `${call} was answered with ${answer}${excerpt && `: ${excerpt}`}`,
      hint: isTooLong
        ? `The server asks for a wait of ${Math.ceil(waitMs / 1000)} seconds. Run again after that.`
        : (STATUS_HINTS[status] ?? (status >= 500 ? "See the server's log, or run again later." : undefined)),
    },
    { status, waitMs, retry: isTooLong ? undefined : retry },
  );
}

/** The header holds seconds or a date. */
function parseRetryAfter(header: string | undefined): number | undefined {
  if (header === undefined) return undefined;
  const waitMs = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);
const SILENT = new Set(['UND_ERR_HEADERS_TIMEOUT', 'UND_ERR_BODY_TIMEOUT', 'ETIMEDOUT']);
const CUT = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH']);

export function transportFailure(call: string, error: unknown, timeout: number): HttpError {
  const code = errorCode(error) ?? '';
  if (SILENT.has(code)) {
    const message = `${call} timed out: the server was silent for ${timeout} s`;
    return new HttpError({ code: 'http-timeout', message, hint: 'Raise "timeout".' }, { retry: 'if-repeatable' });
  }
  if (CUT.has(code)) {
    const message = `${call} failed: the connection was cut before the reply was complete`;
    return new HttpError({ code: 'http-cut', message, hint: 'Run again later.' }, { retry: 'if-repeatable' });
  }
  const hint = /CERT|SIGNATURE/.test(code)
    ? 'For a private certificate authority, name its file in NODE_EXTRA_CA_CERTS.'
    : 'Check "url", and HTTPS_PROXY and NO_PROXY if you use a proxy.';
  return new HttpError(
    { code: 'http-failed', message: `${call} failed: ${errorMessage(error) || code}`, hint },
    { retry: NEVER_CONNECTED.has(code) ? 'always' : undefined },
  );
}

export function unexpectedReply(call: string, status: number, what: string): HttpError {
  const hint = 'Check that "url" is the address of the API, and that no sign-in page stands before it.';
  return new HttpError({ code: 'http-unexpected-reply', message: `${call} gave a reply ${what}`, hint }, { status });
}

/** The last failure of a call, with what became of the call. */
export function finalFailure(error: HttpError, attempts: number, repeatable: boolean): HttpError {
  const diagnostic = { ...error.diagnostics[0]! };
  if (attempts > 1) diagnostic.message += ` (${attempts} attempts)`;
  if (error.retry === 'if-repeatable' && !repeatable) {
    diagnostic.hint = `The server may have acted on this call, so it was not repeated. ${diagnostic.hint ?? ''}`.trim();
  }
  return new HttpError(diagnostic, { status: error.status, retry: error.retry });
}

import { createWriteStream } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, invalidRecord, isMetaferryError, UsageError } from '@metaferry/core';
import pRetry from 'p-retry';
import { type Dispatcher, EnvHttpProxyAgent, request as send } from 'undici';
import type * as z from 'zod';
import { confine, parseBase, proxyIn, urlOf } from './address.ts';
import { finalFailure, HttpError, statusFailure, transportFailure, unexpectedReply } from './failures.ts';
import type { HttpOptions } from './options.ts';
import { bodyOf, type HttpRequest, methodOf, withToken } from './request.ts';

export interface HttpSettings extends HttpOptions {
  /** The product's name, for messages. */
  service: string;
  /** Paths are appended to it, and no call leaves its origin. */
  url: string;
  /** A fixed token, or how to log in. The function runs before the first call, and once more when a call meets a 401. */
  token?: string | ((this: void, anonymous: Pick<HttpClient, 'send' | 'json'>) => Promise<string>);
  /** Sends the token as this form field, rather than as a bearer token. */
  tokenField?: string;
  /** For a service that reports failures with HTTP 200: the status that this body stands for, if it is one. */
  statusInBody?(this: void, text: string): number | undefined;
}

export interface Reply {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | undefined>;
  text: string;
}

/** Takes in a successful reply's body, and returns the text to keep. */
type Receive = (body: Dispatcher.ResponseData['body']) => Promise<string>;
type RunContext = Pick<Context, 'signal' | 'hideSecret'>;

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** A longer download is taken to be a result, and is not shown to `statusInBody`. */
const LONGEST_FAILURE_BYTES = 65_536;
/** A sign-in page or a product's front end answers any call with 200, which would pass for a delivery. */
const WEB_PAGE = /^\s*<(?:!doctype\s+html|html)\b/i;

const receiveText: Receive = (body) => body.text();

/** Calls one service. Every method throws `HttpError` unless the reply is 2xx. Declare it with `await using`. */
export class HttpClient implements AsyncDisposable {
  readonly #settings: HttpSettings;
  readonly #context: RunContext;
  readonly #base: URL;
  readonly #dispatcher: Dispatcher;
  #token: Promise<string> | undefined;
  #nextTurn = 0;

  constructor(settings: HttpSettings, context: RunContext) {
    this.#settings = settings;
    this.#context = context;
    this.#base = parseBase(settings.service, settings.url);
    const timeoutMs = Math.ceil(settings.timeout * 1000);
    this.#dispatcher = new EnvHttpProxyAgent({
      httpProxy: proxyIn('HTTP_PROXY'),
      httpsProxy: proxyIn('HTTPS_PROXY'),
      connectTimeout: timeoutMs,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
  }

  send(request: HttpRequest): Promise<Reply> {
    return this.#authorised(request, receiveText);
  }

  /** Sends a request, and checks that the reply is JSON of this shape. */
  async json<Schema extends z.ZodType>(request: HttpRequest, schema: Schema): Promise<z.output<Schema>> {
    return this.#parse(request, await this.send(request), schema);
  }

  /** Streams the reply into a file, from the start again on each attempt. A failure leaves no file. */
  async download(request: HttpRequest, path: string): Promise<void> {
    try {
      await this.#authorised(request, async (body) => {
        const file = createWriteStream(path, { mode: 0o600 });
        await pipeline(body, file);
        return file.bytesWritten <= LONGEST_FAILURE_BYTES ? readFile(path, 'utf8') : '';
      });
    } catch (error) {
      await rm(path, { force: true });
      throw error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#dispatcher.destroy();
  }

  async #authorised(request: HttpRequest, receive: Receive): Promise<Reply> {
    if (this.#settings.token === undefined) return this.#retrying(request, receive);
    const used = (this.#token ??= this.#logIn());
    const token = await used;
    try {
      return await this.#retrying(request, receive, token);
    } catch (error) {
      const canRenew = typeof this.#settings.token === 'function';
      if (!(canRenew && error instanceof HttpError && error.status === 401)) throw error;
      // Calls that meet the same expired token share one login.
      if (this.#token === used) this.#token = this.#logIn();
      return this.#retrying(request, receive, await this.#token);
    }
  }

  async #logIn(): Promise<string> {
    const { token: given, service } = this.#settings;
    const anonymous = (request: HttpRequest) => this.#retrying({ repeatable: true, ...request }, receiveText);
    const obtained =
      typeof given === 'function'
        ? await given({
            send: anonymous,
            json: async (request, schema) => this.#parse(request, await anonymous(request), schema),
          })
        : given!;
    // A token pasted from a file often ends in a line break.
    const token = obtained.trim();
    if (!/^[\x20-\x7e]+$/.test(token)) {
      throw new UsageError({
        code: 'malformed-token',
        message: `the token for ${service} is blank, or holds a character that no token has`,
        hint: 'Copy it again.',
      });
    }
    this.#context.hideSecret(token);
    return token;
  }

  async #retrying(request: HttpRequest, receive: Receive, token?: string): Promise<Reply> {
    const { signal } = this.#context;
    const repeatable = request.repeatable ?? methodOf(request) === 'GET';
    let attempts = 0;
    try {
      return await pRetry(
        (attempt) => {
          attempts = attempt;
          return this.#attempt(request, receive, token);
        },
        {
          retries: this.#settings.retries,
          minTimeout: FIRST_BACKOFF_MS,
          maxTimeout: LONGEST_BACKOFF_MS,
          randomize: true,
          signal,
          shouldRetry: ({ error }) =>
            error instanceof HttpError && (error.retry === 'always' || (error.retry === 'if-repeatable' && repeatable)),
        },
      );
    } catch (error) {
      signal.throwIfAborted();
      throw error instanceof HttpError ? finalFailure(error, attempts, repeatable) : error;
    }
  }

  async #attempt(plain: HttpRequest, receive: Receive, token: string | undefined): Promise<Reply> {
    const request = token === undefined ? plain : withToken(plain, token, this.#settings.tokenField);
    const call = this.#describe(plain);
    let reply: Reply;
    try {
      const response = await this.#follow(request);
      const headers = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
      const text = await (response.statusCode < 300 ? receive : receiveText)(response.body);
      reply = { status: response.statusCode, headers: Object.fromEntries(headers), text };
    } catch (error) {
      throw isMetaferryError(error) ? error : transportFailure(call, error, this.#settings.timeout);
    }
    if (reply.status < 300 && WEB_PAGE.test(reply.text))
      throw unexpectedReply(call, reply.status, 'that is a web page');
    const status = reply.status < 300 ? (this.#settings.statusInBody?.(reply.text) ?? reply.status) : reply.status;
    if (status >= 200 && status < 300) return reply;

    // Some servers quote the request in their reply.
    const text = token === undefined ? reply.text : reply.text.replaceAll(token, '***');
    const failure = statusFailure(call, status, text, reply.headers['retry-after']);
    if (failure.retry && failure.waitMs) this.#nextTurn = Math.max(this.#nextTurn, performance.now() + failure.waitMs);
    throw failure;
  }

  async #follow(request: HttpRequest): Promise<Dispatcher.ResponseData> {
    const method = methodOf(request);
    let url = urlOf(this.#base, request);
    for (let redirects = 0; ; redirects++) {
      await this.#takeTurn();
      const { body, headers } = await bodyOf(request);
      const response = await send(url, {
        method,
        body,
        headers: { 'user-agent': 'metaferry', accept: 'application/json, */*', ...headers, ...request.headers },
        dispatcher: this.#dispatcher,
        signal: this.#context.signal,
      });
      const { statusCode, headers: replied } = response;
      if (!REDIRECTS.has(statusCode) || typeof replied.location !== 'string') return response;
      url = confine(this.#base, url, replied.location);
      // A browser turns the other redirects into a GET, which would pass off a dropped upload as a success.
      const keepsMethod = method === 'GET' || statusCode >= 307;
      if (!keepsMethod || redirects === MOST_REDIRECTS) return response;
      await response.body.dump();
    }
  }

  /** Spaces calls evenly under the rate limit, and holds them all back after a `Retry-After`. */
  async #takeTurn(): Promise<void> {
    const { rateLimit } = this.#settings;
    const now = performance.now();
    const turn = Math.max(now, this.#nextTurn);
    this.#nextTurn = turn + (rateLimit === undefined ? 0 : 60_000 / rateLimit);
    if (turn > now) await sleep(Math.ceil(turn - now), undefined, { signal: this.#context.signal });
  }

  #describe(request: HttpRequest): string {
    const { origin, pathname } = urlOf(this.#base, request);
    return `${this.#settings.service}: ${methodOf(request)} ${origin}${pathname}`;
  }

  #parse<Schema extends z.ZodType>(request: HttpRequest, reply: Reply, schema: Schema): z.output<Schema> {
    const unexpected = (what: string) => unexpectedReply(this.#describe(request), reply.status, what);
    let value: unknown;
    try {
      value = JSON.parse(reply.text);
    } catch {
      throw unexpected(`that is not JSON (${reply.headers['content-type'] ?? 'no content type'})`);
    }
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const { field, message } = invalidRecord(parsed.error, {});
    throw unexpected(`of an unknown shape (${field === undefined ? '' : `${field}: `}${message})`);
  }
}

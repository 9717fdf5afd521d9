import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface ReceivedRequest {
  method: string;
  /** Without the query. */
  path: string;
  query: Record<string, string>;
  headers: Record<string, string | undefined>;
  text: string;
  /** The body's size. */
  bytes: number;
  /** The body, if it is JSON. */
  json: unknown;
  /** The fields of a URL-encoded or multipart body; a file is given as its text. */
  form: Record<string, string>;
}

export interface Answer {
  /** Default: 200. */
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  text?: string;
}

/**
 * A status or an answer stands in for the handler's. `stall` never answers and `cut` drops the connection, both without
 * calling the handler. `stall-body` and `cut-body` call it, and do the same half-way through its answer.
 */
export type Fault = number | Answer | 'stall' | 'cut' | 'stall-body' | 'cut-body';

export interface StandIn extends AsyncDisposable {
  /** Like `http://127.0.0.1:49152`. */
  url: string;
  /** Every request so far, those that met a fault included. */
  requests: ReceivedRequest[];
  /** Spoils the next `times` requests (default 1) whose path contains `path`, after letting `after` of them through. */
  inject(fault: Fault, when?: { path?: string; times?: number; after?: number }): void;
}

type Handler = (request: ReceivedRequest) => Answer | undefined | Promise<Answer | undefined>;

/**
 * Starts a server on loopback; declare it with `await using`. A handler that returns nothing gives a 404. If it throws,
 * as a failed assertion does, the reply is a 400 and disposal throws that error.
 */
export async function startStandIn(handle: Handler): Promise<StandIn> {
  const requests: ReceivedRequest[] = [];
  const injected: { fault: Fault; path: string; times: number; after: number }[] = [];
  const errors: unknown[] = [];

  function takeFault(path: string): Fault | undefined {
    const next = injected.find((entry) => entry.times > 0 && path.includes(entry.path));
    if (next === undefined || next.after-- > 0) return undefined;
    next.times--;
    return next.fault;
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await receive(incoming);
    requests.push(request);
    const fault = takeFault(request.path);
    if (fault === 'stall') return;
    if (fault === 'cut') return void response.destroy();
    if (typeof fault === 'number') return answer(response, { status: fault });
    if (typeof fault === 'object') return answer(response, fault);
    answer(response, (await handle(request)) ?? { status: 404 }, fault);
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      if (incoming.complete) errors.push(error);
      answer(response, { status: 400, text: String(error) });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    inject: (fault, { path = '', times = 1, after = 0 } = {}) => void injected.push({ fault, path, times, after }),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
      if (errors.length > 0) throw errors[0];
    },
  };
}

async function receive(incoming: IncomingMessage): Promise<ReceivedRequest> {
  const body = await buffer(incoming);
  const text = body.toString();
  const type = incoming.headers['content-type'] ?? '';
  const url = new URL(incoming.url!, 'http://127.0.0.1');
  const form: Record<string, string> = {};
  if (/form-data|urlencoded/.test(type)) {
    for (const [name, value] of await new Response(body, { headers: { 'content-type': type } }).formData()) {
      form[name] = typeof value === 'string' ? value : await value.text();
    }
  }
  return {
    method: incoming.method!,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)])),
    text,
    bytes: body.length,
    json: type.startsWith('application/json') ? JSON.parse(text) : undefined,
    form,
  };
}

function answer(response: ServerResponse, reply: Answer, fault?: 'stall-body' | 'cut-body'): void {
  const { status = 200, headers, json, text = '' } = reply;
  const body = Buffer.from(json === undefined ? text : JSON.stringify(json));
  response.writeHead(status, {
    'content-type': json === undefined ? 'text/plain' : 'application/json',
    // One byte more than will come, so that even an empty answer is left unfinished.
    'content-length': body.length + (fault ? 1 : 0),
    ...headers,
  });
  if (fault === undefined) response.end(body);
  else response.write(body.subarray(0, body.length >> 1), () => fault === 'cut-body' && response.destroy());
}

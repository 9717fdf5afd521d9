// A stand-in for Truedat's API. Like the real loader, it answers 202 to any upload and only logs what goes wrong.
import { type Answer, type ReceivedRequest, startStandIn } from '@metaferry/http/testing';
import { onTestFinished } from 'vitest';
import { checkLineage, loadStructures, parseLines, type Row } from './loader.ts';

export const LOGIN = { user: 'loader', password: 'correct-horse' };

interface Settings {
  /** How many calls a token is good for. */
  tokenLife?: number;
  bodyLimit?: number;
  relationTypes?: string[];
  /** What the search finds, three to a page. */
  items?: Record<string, unknown>[];
  /** The number that the search claims to have found. */
  total?: number;
  /** The events that follow an upload of lineage, one for each poll. `undefined` leaves the unit as it was. */
  events?: (string | undefined)[];
}

const SYSTEMS = [
  { id: 1, external_id: 'shop/main', name: 'Shop' },
  { id: 2, external_id: 'bi', name: 'BI' },
];

export async function startTruedat(settings: Settings = {}) {
  const { tokenLife = Infinity, bodyLimit = 100_000_000, relationTypes = [], items = [] } = settings;
  /** The live structures, by external id. */
  const catalog = new Map<string, Row>();
  const relations: Row[] = [];
  const log: string[] = [];
  const units = new Map<string, { status: object; pending: (string | undefined)[] }>();
  const callsLeft = new Map<string, number>();
  const scrolls: unknown[][] = [];
  let clock = 0;

  function logIn({ json }: ReceivedRequest): Answer {
    const { user } = json as { user: Record<string, string> };
    if (user.user_name !== LOGIN.user || user.password !== LOGIN.password) return { status: 401 };
    const token = `token-${callsLeft.size}-xyzzy`;
    callsLeft.set(`Bearer ${token}`, tokenLife);
    return { status: 201, json: { token } };
  }

  function load({ form }: ReceivedRequest): Answer {
    try {
      const related = parseLines(form.data_structure_relations ?? '', ';');
      loadStructures(catalog, parseLines(form.data_structures!, ';'), related, relationTypes);
      relations.push(...related);
    } catch (error) {
      log.push(String(error));
    }
    return { status: 202 };
  }

  function unit(name: string, { method, form }: ReceivedRequest): Answer {
    const known = units.get(name);
    if (method === 'PUT') {
      checkLineage(parseLines(form.nodes!, ','), parseLines(form.rels!, ','));
      const pending = [...(settings.events ?? ['LoadStarted', 'LoadSucceeded'])];
      units.set(name, { status: known?.status ?? {}, pending });
      return { status: 202 };
    }
    const event = known?.pending.shift();
    if (event) known!.status = { event, timestamp: String(++clock), info: { message: 'as scripted' } };
    return known && 'event' in known.status ? { json: { data: { name, status: known.status } } } : { status: 404 };
  }

  function search({ json }: ReceivedRequest): Answer {
    const { scroll, scroll_id, filters } = json as {
      scroll?: string;
      scroll_id?: string;
      filters?: { system_id?: number[] };
    };
    if (scroll_id) return { json: { data: scrolls[Number(scroll_id) - 1]!.splice(0, 3), scroll_id } };
    const found = items.filter((item) => filters?.system_id?.includes(item.system_id as number) ?? true);
    const headers = { 'x-total-count': String(settings.total ?? found.length) };
    return { headers, json: { data: found.splice(0, 3), scroll_id: scroll && String(scrolls.push(found)) } };
  }

  const server = await startStandIn((request) => {
    const call = `${request.method} ${request.path}`;
    if (request.bytes > bodyLimit) return { status: 413 };
    if (call === 'POST /api/sessions') return logIn(request);
    const token = request.headers.authorization ?? '';
    if (!callsLeft.get(token)) return { status: 401 };
    callsLeft.set(token, callsLeft.get(token)! - 1);

    if (call === 'GET /api/systems') return { json: { data: SYSTEMS } };
    if (call === 'GET /api/relation_types') return { json: { data: relationTypes.map((name) => ({ name })) } };
    if (call === 'POST /api/systems/shop%2Fmain/metadata') return load(request);
    if (call === 'POST /api/data_structures/search') return search(request);
    const [, name] = /^\/api\/units\/([^/]+)$/.exec(request.path) ?? [];
    return name === undefined ? undefined : unit(decodeURIComponent(name), request);
  });
  onTestFinished(() => server[Symbol.asyncDispose]());

  const calls = () => server.requests.map(({ method, path }) => `${method} ${path}`);
  return { ...server, catalog, relations, log, calls };
}

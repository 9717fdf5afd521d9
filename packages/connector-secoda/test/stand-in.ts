// A loopback server that behaves as Secoda's API is documented to.
import { type Answer, type ReceivedRequest, startStandIn } from '@metaferry/http/testing';
import { onTestFinished } from 'vitest';

export const TOKEN = 'key-of-the-workspace';
const CAP = 10_000;
const LONGEST_ADDRESS = 8000;

export type Item = Record<string, unknown> & { id: string };

export interface Workspace {
  resources?: Item[];
  lineage?: Item[];
  integrations?: Item[];
  pageSize?: number;
  /** Whether `count` tells how many there are beyond the cap. */
  countsPastCap?: boolean;
  /** Acts as a server that does not know these filter operators, and passes over them. */
  ignores?: string[];
}

export const item = (type: string, id: string, keys: object = {}): Item => ({
  id,
  entity_type: type,
  title: id,
  integration: 'warehouse',
  ...keys,
});

interface Filter {
  operator: string;
  field: string;
  value: unknown;
  operands?: Filter[];
}

const FIELDS: Record<string, string> = {
  type: 'entity_type',
  title: 'title',
  integration_id: 'integration',
  parent_id: 'parent',
};

function testOf({ operator, field, value, operands = [] }: Filter, ignored: string[]): (resource: Item) => boolean {
  const tests = operands.map((operand) => testOf(operand, ignored));
  if (ignored.includes(operator)) return () => true;
  if (operator === 'and') return (resource) => tests.every((test) => test(resource));
  if (operator === 'not') return (resource) => !tests.some((test) => test(resource));
  const key = FIELDS[field];
  if (key && operator === 'exact') return (resource) => resource[key] === value;
  if (key && operator === 'is_set') return (resource) => resource[key] !== undefined;
  if (key && operator === 'contains') return (resource) => (resource[key] as string).includes(value as string);
  const values = new Set(value as string[]);
  if (key && operator === 'in') return (resource) => values.has(resource[key] as string);
  throw new Error(`Secoda has no filter ${operator} on ${field}`);
}

/** Stops when the running test ends. */
export async function startSecoda(workspace: Workspace = {}) {
  const { resources = [], lineage = [], pageSize = 2, countsPastCap = false, ignores = [] } = workspace;
  const {
    integrations = [
      { id: 'warehouse', name: 'Warehouse', type: 'snowflake' },
      { id: 'own', name: 'Ours', type: 'custom' },
    ],
  } = workspace;
  const uploads: Record<string, string>[] = [];

  function page(all: Item[], { path, query }: ReceivedRequest, cap = Infinity): Answer {
    const [number, listed] = [Number(query.page ?? 1), all.slice(0, cap)];
    const next = `${server.url}${path}?${new URLSearchParams({ ...query, page: String(number + 1) }).toString()}`;
    if (next.length > LONGEST_ADDRESS) return { status: 414 };
    return {
      json: {
        results: listed.slice((number - 1) * pageSize, number * pageSize),
        count: (countsPastCap ? all : listed).length,
        links: { next: number * pageSize < listed.length ? next : 'None', previous: 'None' },
      },
    };
  }

  const server = await startStandIn((request) => {
    const { method, path, headers, query, form } = request;
    if (headers.authorization !== `Bearer ${TOKEN}`) return { status: 401, text: `Refused: ${headers.authorization}` };
    if (path === '/api/v1/resource/catalog/')
      return page(resources.filter(testOf(JSON.parse(query.filter!) as Filter, ignores)), request, CAP);
    if (path === '/api/v1/lineage/manual/') return page(lineage, request);
    if (path === '/api/v1/integration/integrations/') return page(integrations, request);
    const [, id, call] = /^\/api\/v1\/integration\/integrations\/([^/]+)\/(.*)$/.exec(path) ?? [];
    const integration = integrations.find((known) => known.id === id);
    if (!integration) return undefined;
    if (method === 'GET' && call === '') return { json: integration };
    const parts = { 'import_metadata/': 'file', 'import_jsonl_metadata/': 'resources_file,lineages_file' }[call!];
    if (method !== 'POST' || Object.keys(form).join() !== parts) return { status: 400, text: `Expected ${parts}` };
    uploads.push(form);
    return { json: {} };
  });
  onTestFinished(() => server[Symbol.asyncDispose]());
  return { ...server, uploads };
}

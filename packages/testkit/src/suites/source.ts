import { inspect } from 'node:util';
import { isMetaferryError, isSecret, readAll, recordSchema, type Source, type SourceRecord } from '@metaferry/core';
import { expect } from 'vitest';
import { type Files, folderWith } from '../folders.ts';
import { NOW, type Options } from '../round-trip/round-trip.ts';
import { type Checks, elsewhereAndLater, failureOf, optionChecks, registerChecks } from './check.ts';

/** Something for a source to read. */
export interface SourceInput {
  /** For a file source: these are put in a temporary folder, which becomes `path`. */
  files?: Files;
  /** The options. A function is called inside each test, so it can start a server and stop it in `onTestFinished`. */
  with?: Options | (() => Options | Promise<Options>);
}

export interface SourceExample extends SourceInput {
  /**
   * Input that ends too soon, such as a server that drops the connection. By default each of `files` in turn is cut in
   * the middle of its last line. If the format cannot show that it was cut, say why instead.
   */
  truncated?: SourceInput | { undetectable: string };
  /** Other inputs that fail or warn, such as a refused login. Their messages are searched for secrets too. */
  failing?: SourceInput[];
  /** Secrets that are not the value of an option, such as a token that the server hands out. */
  secrets?: string[];
}

/** Adds the tests that every source must pass. */
export function testSource(source: Source, example: SourceExample): void {
  registerChecks(source, sourceChecks(source, example));
}

async function optionsOf({ files, with: options }: SourceInput): Promise<Options> {
  return { ...(files && { path: folderWith(files) }), ...(typeof options === 'function' ? await options() : options) };
}

const readWith = (source: Source, options: Options, signal?: AbortSignal) =>
  readAll({ sources: [{ use: source, with: options }], now: NOW, signal });

/**
 * Pulls the source's batches with no pipeline in between, which would itself refuse bad records and stop on an abort.
 * The run is aborted once `abortAfter` batches have come.
 */
async function pull(source: Source, options: Options, abortAfter = Infinity) {
  const controller = new AbortController();
  const batches: SourceRecord[][] = [];
  let ended = Promise.resolve(false);
  const drain = async (context: Parameters<Source['read']>[0]) => {
    if (abortAfter === 0) controller.abort();
    for await (const batch of source.read(context)) {
      if (batch.length > 0 && batches.push(structuredClone(batch)) === abortAfter) controller.abort();
    }
    return true;
  };
  const direct: Source = {
    ...source,
    async *read(context) {
      await (ended = drain(context));
      yield batches.flat();
    },
  };
  const failure = await failureOf(readWith(direct, options, controller.signal));
  // The pipeline does not wait for a source that it has aborted.
  return { ended: await ended.catch(() => false), records: batches.flat(), failure };
}

function cutShort(content: string | Uint8Array): Uint8Array {
  const bytes = Buffer.from(content);
  const text = bytes.toString('latin1').replace(/[\r\n]+$/, '');
  return bytes.subarray(0, Math.floor((text.lastIndexOf('\n') + 1 + text.length) / 2));
}

function truncatedInputs({ truncated, files = {}, with: options }: SourceExample): [string, SourceInput][] {
  if (truncated) return 'undetectable' in truncated ? [] : [['the truncated input', truncated]];
  return Object.entries(files).map(([name, content]) => [
    `${name} cut short`,
    { files: { ...files, [name]: cutShort(content) }, with: options },
  ]);
}

function secretsIn(source: Source, options: Options): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (typeof value !== 'string') return [];
    const schema = source.options.shape[name];
    const password = URL.parse(value)?.password;
    return [...(schema && isSecret(schema) ? [value] : []), ...(password ? [decodeURIComponent(password)] : [])];
  });
}

async function expectNoSecret(source: Source, input: SourceInput, others: string[]): Promise<void> {
  const options = await optionsOf(input);
  const outcome = await readWith(source, options).catch((error: unknown) => error);
  const text = inspect(outcome, { depth: null, maxStringLength: null, maxArrayLength: null, breakLength: Infinity });
  const shown = [...secretsIn(source, options), ...others].filter((secret) =>
    [inspect(secret).slice(1, -1), encodeURIComponent(secret), Buffer.from(secret).toString('base64url')].some((form) =>
      text.includes(form),
    ),
  );
  expect(shown, 'secrets in a record, warning or error').toEqual([]);
}

export function sourceChecks(source: Source, example: SourceExample): Checks {
  const { recognises } = source;
  const { files, truncated, failing = [], secrets = [] } = example;
  return {
    ...optionChecks(source),

    async 'yields valid records'() {
      const { records, failure } = await pull(source, await optionsOf(example));
      const faults = records.flatMap((record) => recordSchema.safeParse(record).error?.issues ?? []);
      expect(faults, 'faults in the records').toEqual([]);
      if (Error.isError(failure)) throw failure;
    },

    async 'yields the same records at another time and in another time zone'() {
      const options = await optionsOf(example);
      const first = await readWith(source, options);
      const second = await elsewhereAndLater(() => readWith(source, options));
      expect(second.records, 'the second reading').toEqual(first.records);
    },

    async 'throws when the run is aborted, and never ends early as if it were done'() {
      const options = await optionsOf(example);
      expect((await pull(source, options, 0)).ended, 'ending without an error although aborted').toBe(false);
      // A source that has nothing left to fetch may finish.
      const [whole, aborted] = [await pull(source, options), await pull(source, options, 1)];
      const missing = aborted.ended ? whole.records.length - aborted.records.length : 0;
      expect(missing, 'records left out without an error').toBe(0);
    },

    ...(!(truncated && 'undetectable' in truncated) && {
      async 'refuses input that is cut short'() {
        const inputs = truncatedInputs(example);
        expect(inputs.length, 'a source without `files` needs a `truncated` input').toBeGreaterThan(0);
        for (const [label, input] of inputs) {
          const failure = await failureOf(readWith(source, await optionsOf(input)));
          expect(failure, `the error for ${label}`).toBeDefined();
          if (!isMetaferryError(failure) || failure.reason !== 'failed') throw failure;
          if (input.files && !failure.diagnostics.some(({ file }) => file)) {
            throw new Error(`the error for ${label} should name the file`, { cause: failure });
          }
        }
      },
    }),

    async 'keeps secrets out of its records and diagnostics'() {
      const inputs = [example, ...truncatedInputs(example).map(([, input]) => input), ...failing];
      for (const input of inputs) await expectNoSecret(source, input, secrets);
    },

    ...(recognises &&
      files && {
        'recognises its own files, and not others'() {
          const heads = Object.entries(files).map(([name, content]) => ({
            name,
            head: Buffer.from(content).toString(),
          }));
          expect(heads.some(recognises), 'recognising any of the files').toBe(true);
          const others = [
            { name: 'notes.txt', head: 'Buy milk.\n' },
            { name: 'weather.csv', head: 'city,degrees\nOslo,4\n' },
            { name: 'weather.json', head: '{"city":"Oslo","degrees":4}\n' },
          ];
          expect(others.filter(recognises), 'unrelated files that it claims').toEqual([]);
        },
      }),
  };
}

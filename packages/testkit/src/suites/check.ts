import { isSecret, type Sink, type Source } from '@metaferry/core';
import { describe, expect, test, vi } from 'vitest';

/** Each check throws if the connector fails it. The keys are the titles of the tests. */
export type Checks = Record<string, () => Promise<void> | void>;

type Connector = Source | Sink;

const TIMEOUT = 120_000;

export function registerChecks({ name, role }: Connector, checks: Checks): void {
  describe(`the ${name} ${role}`, () => {
    // oxlint-disable-next-line vitest/expect-expect -- each check makes its own assertions
    test.for(Object.keys(checks))('%s', { timeout: TIMEOUT }, (title) => checks[title]!());
  });
}

const SECRET_NAME = /(password|passphrase|secret|token|credentials?|(api|access|account|private|secret)_?key)$/i;

export const optionChecks = ({ summary, options }: Connector): Checks => ({
  'has a one-line summary, and describes each option'() {
    expect(summary, 'the summary').toMatch(/^.+$/);
    const { properties = {} } = options.toJSONSchema({ io: 'input', unrepresentable: 'any' });
    const undescribed = Object.entries(properties).filter(
      ([, option]) => !(option as { description?: string }).description,
    );
    expect(
      undescribed.map(([name]) => name),
      'options without .describe()',
    ).toEqual([]);
  },
  'marks passwords, tokens and keys as secret'() {
    const unmarked = Object.entries(options.shape).filter(
      ([name, schema]) => SECRET_NAME.test(name) && !isSecret(schema),
    );
    expect(
      unmarked.map(([name]) => name),
      'options that should be made with secret()',
    ).toEqual([]);
  },
});

/** Runs `work` with the system clock an hour and a bit on, and in another time zone. */
export async function elsewhereAndLater<Result>(work: () => Promise<Result>): Promise<Result> {
  using _zone = withVariable('TZ', 'Pacific/Chatham');
  vi.useFakeTimers({ now: Date.now() + 3_723_456, toFake: ['Date'], shouldAdvanceTime: true });
  try {
    return await work();
  } finally {
    vi.useRealTimers();
  }
}

/** Sets an environment variable until the result is disposed of. */
export function withVariable(name: string, value: string): Disposable {
  const before = process.env[name];
  vi.stubEnv(name, value);
  return { [Symbol.dispose]: () => void vi.stubEnv(name, before) };
}

/** What `work` throws, or undefined if it succeeds. */
export const failureOf = (work: Promise<unknown>): Promise<unknown> =>
  work.then(
    () => undefined,
    (error: unknown) => error,
  );

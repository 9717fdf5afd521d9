import { afterEach, expect, test, vi } from 'vitest';
import { type Bucket, type Call, landingIn, type Put } from '../src/index.ts';

const staged = (...names: string[]) => names.map((name) => ({ name, path: name, bytes: 0, rows: 0 }));
const untilAborted = ({ signal }: Call) =>
  new Promise<never>((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

function landingWith(behaviour: Partial<Bucket>, signal = new AbortController().signal) {
  const puts: Put[] = [];
  const bucket: Bucket = {
    probe: async () => 'absent',
    inspect: async () => 'absent',
    put: async (put) => (puts.push(put), 'written'),
    remove: () => expect.unreachable(),
    explain: (error) => ({ cause: String(error) }),
    ...behaviour,
  };
  const url = new URL('acme://bucket/in/?sig=secret');
  return { ...landingIn(bucket, url, { signal }), puts };
}

afterEach(() => void vi.useRealTimers());

test('an object is replaced only in the version that was seen to be ours', async () => {
  const ours = { etag: 'v1', metadata: { writer: 'metaferry' } };
  const landing = landingWith({ inspect: async (name) => (name === 'a.csv' ? ours : 'absent') });
  await landing.publish(staged('a.csv', 'b.html'), []);
  expect(landing.puts.map(({ replaces, contentType }) => [replaces, contentType])).toEqual([
    ['v1', 'text/csv; charset=utf-8'],
    [undefined, 'text/html; charset=utf-8'],
  ]);
});

test('an object that appears during the run stops it, and the message says how far it came', async () => {
  const landing = landingWith({ put: async ({ file }) => (file.name === 'b.csv' ? 'taken' : 'written') });
  await expect(landing.publish(staged('a.csv', 'b.csv'), [])).rejects.toThrow(
    'acme://bucket/in/b.csv: is in the way, and was written during this run (after 1 of 2 files)',
  );
});

test('credentials that may only write create objects, remove none, and fail a check', async () => {
  const landing = landingWith({ probe: async () => 'hidden', inspect: async () => 'hidden' });
  await landing.publish(staged('a.csv'), ['b.csv']);
  expect(landing.puts).toMatchObject([{ replaces: undefined }]);
  await expect(landing.check()).rejects.toThrow('only an upload can show that they work');
});

test('a call fails after five silent minutes, counted from its last progress', async () => {
  vi.useFakeTimers();
  let current: Call | undefined;
  const landing = landingWith({ put: (_put, call) => untilAborted((current = call)) });
  const failure = landing.publish(staged('a.csv'), []).catch(String);
  await vi.advanceTimersByTimeAsync(200_000);
  current!.onProgress();
  await vi.advanceTimersByTimeAsync(200_000);
  expect(current!.signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(100_000);
  expect(await failure).toContain('could not write acme://bucket/in/a.csv: the store was silent for 300 s');
});

test('an aborted run ends the call with its own reason', async () => {
  const run = new AbortController();
  const put: Bucket['put'] = (_put, call) => {
    queueMicrotask(() => run.abort(new Error('interrupted')));
    return untilAborted(call);
  };
  await expect(landingWith({ put }, run.signal).publish(staged('a.csv'), [])).rejects.toThrow(/^interrupted$/);
});

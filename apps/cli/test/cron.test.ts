import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, folderWith } from '@metaferry/testkit';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { builtIns, loadRecipe, Registry, run } from '../src/index.ts';
import { lines, metaferry, model, start, tables } from './metaferry.ts';

const RECIPE = lines(
  'sources: [{ use: jsonl, with: { path: in.jsonl } }]',
  'sinks: [{ use: kada, with: { out: kada } }, { use: secoda, with: { out: secoda } }]',
);
const DAY = 86_400;
const FIRST_NIGHT = 1_767_225_600;

/** Each night there is one more table, and one more query in the log. */
function writeInput(folder, night) {
  const log = Array.from({ length: night }, (_, index) => ({
    type: 'query',
    id: `q${index + 1}`,
    sql: 'select 1',
    time: `2025-12-0${index + 1}T00:00:00Z`,
  }));
  const [from, to] = tables(2).map(({ name }) => ({ ref: 'table', name }));
  writeFileSync(
    join(folder, 'in.jsonl'),
    model([...tables(600 + night), { type: 'edge', kind: 'direct', from, to }, ...log]),
  );
}

async function cleanNight(folder, night) {
  writeInput(folder, night);
  const settings = await loadRecipe(join(folder, 'metaferry.yaml'), new Registry(builtIns));
  await run({ ...settings, now: new Date((FIRST_NIGHT + night * DAY) * 1000) });
}

function sabotagedNight(folder, night, sabotage, at) {
  writeInput(folder, night);
  const env = { SABOTAGE: sabotage, SABOTAGE_AT: String(at), SOURCE_DATE_EPOCH: String(FIRST_NIGHT + night * DAY) };
  return metaferry(folder, 'run', {
    env: { ...env, NODE_OPTIONS: `--import=${import.meta.resolve('./sabotage.ts')}` },
  });
}

const published = (folder) => Object.entries(filesIn(folder)).filter(([name]) => name.includes('/'));
const queryIds = (files) =>
  files.flatMap(([name, text]) => (name.includes('QUERIES') ? text.match(/q\d/g) : [])).toSorted();
const withoutQueries = (files) => files.filter(([name]) => !name.includes('QUERIES'));

describe.for([
  { night: 1, sabotage: 'kill', points: 50, code: 'SIGKILL' },
  { night: 2, sabotage: 'kill', points: 50, code: 'SIGKILL' },
  { night: 2, sabotage: 'fill', points: 15, code: 1 },
])('on night $night', ({ night, sabotage, points, code }) => {
  test(
    `after a ${sabotage} at any of ${points} points, files are whole and the next run mends the set`,
    { timeout: 600_000 },
    async () => {
      const eve = folderWith({ 'metaferry.yaml': RECIPE });
      if (night > 1) await cleanNight(eve, 1);
      const copyOfEve = () => {
        const folder = folderWith();
        cpSync(eve, folder, { recursive: true });
        return folder;
      };
      const [completed, missed] = [copyOfEve(), copyOfEve()];
      const changes = Number(
        /changes: (\d+)/.exec((await sabotagedNight(completed, night, sabotage, Infinity)).stderr)[1],
      );
      const wholeFiles = [...published(eve), ...published(completed)];
      for (const folder of [completed, missed]) await cleanNight(folder, night + 1);

      const everyPoint = Array.from({ length: changes }, (_, index) => index + 1);
      const [chosen] = await fc.sample(fc.shuffledSubarray(everyPoint, { minLength: points, maxLength: points }), {
        seed: night,
        numRuns: 1,
      });
      for (const at of chosen) {
        const folder = copyOfEve();
        expect((await sabotagedNight(folder, night, sabotage, at)).code).toBe(code);
        for (const file of published(folder)) expect(wholeFiles).toContainEqual(file);

        await cleanNight(folder, night + 1);
        const files = published(folder);
        expect([completed, missed].map((clean) => withoutQueries(published(clean)))).toContainEqual(
          withoutQueries(files),
        );
        expect(queryIds(files), `point ${at}`).toEqual(queryIds(published(completed)));
        const hidden = readdirSync(folder, { recursive: true }).filter((name) => /(^|\/)\./.test(name));
        expect(hidden.toSorted()).toEqual(
          readdirSync(completed, { recursive: true })
            .filter((name) => /(^|\/)\./.test(name))
            .toSorted(),
        );
      }
    },
  );
});

describe('a run that is under way', () => {
  const WAITING = `
    export default { role: 'source', contract: 1, name: 'waiting', summary: '',
      options: { shape: {}, safeParse: (data) => ({ data }) },
      async *read() { (await import('node:fs')).writeFileSync('started', ''); await new Promise(() => {}); } };`;
  async function waitingRun() {
    const slow = `plugins: [./waiting.mjs]\n${RECIPE.replace('sources: [', 'sources: [{ use: waiting }, ')}`;
    const folder = folderWith({
      'metaferry.yaml': RECIPE,
      'slow.yaml': slow,
      'waiting.mjs': WAITING,
      'in.jsonl': model(tables(1)),
    });
    const running = start(folder, 'run slow.yaml');
    await vi.waitFor(() => expect(readdirSync(folder)).toContain('started'), { timeout: 30_000 });
    return { folder, ...running };
  }

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('cleans up on %s', async (signal, code) => {
    const { folder, child, ended } = await waitingRun();
    child.kill(signal);
    expect(await ended).toEqual({ code, stdout: '', stderr: `error: stopped by ${signal}\n` });
    expect(readdirSync(folder, { recursive: true }).toSorted()).toEqual([
      '.metaferry',
      '.metaferry/lock',
      'in.jsonl',
      'metaferry.yaml',
      'slow.yaml',
      'started',
      'waiting.mjs',
    ]);
  });

  test('locks out another until it dies', async () => {
    const { folder, child, ended } = await waitingRun();
    const overlapping = await metaferry(folder, 'run');
    child.kill('SIGKILL');
    await ended;
    expect([overlapping.code, overlapping.stderr.split('\n')[0]]).toEqual([
      1,
      'error: .metaferry: is locked by another run',
    ]);
    expect((await metaferry(folder, 'run')).code).toBe(0);
  });
});

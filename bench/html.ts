// Times opening and searching the html sink's page in Chromium. Usage: node bench/html.ts [COLUMNS=200000]
import { mkdtempDisposable, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { htmlSink } from '@metaferry/connector-html';
import { recordsSource, run, type SourceRecord } from '@metaferry/core';
import { chromium, type Page } from 'playwright-core';

const COLUMNS = Number(process.argv[2] ?? 200_000);
const WIDTH = 20;
const TABLES = COLUMNS / WIDTH;
const ROUNDS = 5;
const WORDS = ['customer', 'order', 'amount', 'status', 'region', 'created', 'product', 'ledger'];
const QUERIES = ['e', 'order', 'ledger_7 amount', 'schema_9.status_1', 'of this record', 'no such thing'];

const word = (index: number) => WORDS[index % WORDS.length]!;
const tableName = (table: number) => ({
  database: 'warehouse',
  schema: `schema_${table % 97}`,
  table: `${word(table)}_${table}`,
});
const columnName = (column: number) => `${word(column)}_${column}`;
const columnRef = (table: number, column: number) => ({
  ref: 'column' as const,
  name: tableName(table),
  column: [columnName(column)],
});

/** Every column has a description and is fed by one edge. A table reads from four others, so there are cycles. */
function* catalog(): Generator<SourceRecord> {
  for (let table = 0; table < TABLES; table++) {
    const columns = Array.from({ length: WIDTH }, (_, position) => ({
      name: columnName(position),
      dataType: 'varchar(255)',
      nullable: position > 0,
      position,
      description: `The ${word(table + position)} ${word(position)} of this record`,
    }));
    yield { type: 'table', name: tableName(table), kind: 'table', description: `All about ${word(table)}`, columns };
    for (let column = 0; column < WIDTH; column++) {
      const from = columnRef((table * 31 + (column % 4) * 577 + 1) % TABLES, column);
      yield { type: 'edge', kind: column % 5 ? 'direct' : 'indirect', from, to: columnRef(table, column) };
    }
  }
}

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))';

/** From the start of navigation until the frame that shows `selector` has been painted. */
async function timeOpening(page: Page, url: string, selector: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator(selector).first().waitFor({ state: 'attached' });
  return page.evaluate<number>(PAINTED);
}

/** From the input event until its results have been painted. */
async function timeSearch(page: Page, query: string): Promise<number> {
  await page.evaluate(
    `addEventListener('input', (event) => (self.searched = ${PAINTED}.then((now) => now - event.timeStamp)), { once: true })`,
  );
  await page.getByRole('combobox').fill(query);
  return page.evaluate<number>('searched');
}

await using folder = await mkdtempDisposable(join(tmpdir(), 'metaferry-bench-'));
const report = await run({
  sources: [{ use: recordsSource([...catalog()]) }],
  sinks: [{ use: htmlSink, with: { out: folder.path } }],
});
const file = join(folder.path, 'index.html');
const url = pathToFileURL(file).href;
console.log(
  `${report.catalog.column} columns, ${report.catalog.edge} edges, ${((await stat(file)).size / 1e6).toFixed(1)} MB`,
);

await using browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  chromiumSandbox: process.getuid?.() !== 0,
});
const timings = new Map<string, { wall: number; cpu: number }[]>();

/** Also notes the processor time of the page's main thread, which other work on the machine affects far less. */
async function measure(task: string, page: Page, time: () => Promise<number>): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000;
  const before = await threadTime();
  const wall = await time();
  timings.getOrInsert(task, []).push({ wall, cpu: (await threadTime()) - before });
}

for (let round = 0; round < ROUNDS; round++) {
  await using overview = await browser.newPage();
  await measure('open the overview', overview, () => timeOpening(overview, url, '.tiles'));
  for (const query of QUERIES) await measure('search', overview, () => timeSearch(overview, query));
  await using lineage = await browser.newPage();
  const link = `${url}#table=warehouse.schema_1.order_1&column=${columnName(1)}`;
  await measure("open a column's lineage", lineage, () => timeOpening(lineage, link, '.line'));
}

function summary(samples: number[]): string {
  const sorted = samples.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}
for (const [task, samples] of timings) {
  const [wall, cpu] = [samples.map((sample) => sample.wall), samples.map((sample) => sample.cpu)];
  console.log(`${task}, ${samples.length} times: ${summary(wall)}; main thread ${summary(cpu)}`);
}

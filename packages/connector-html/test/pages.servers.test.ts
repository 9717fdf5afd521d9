import { folderWith } from '@metaferry/testkit';
import { expect, test } from 'vitest';
import { expectTexts, pageOpener } from './browser.ts';
import { edge, SHOP, table, writePage } from './example-catalog.ts';

const open = pageOpener();

test('the overview gives the counts, the warnings and what each sink loses', async () => {
  const records = [...SHOP, edge('gone', 'orders'), { type: 'user', name: 'etl' } as const];
  const page = await open((await writePage(records, { title: 'Shop' })).file);

  await expectTexts(page, '.overview > header', ['Shop Collected on 2026-03-04 at 05:06 UTC from 1 source.']);
  await expectTexts(page, '.tiles > div', ['Tables 5', 'Columns 11', 'Assets 1', 'Edges 7', 'Users 1']);
  await expectTexts(page, '[aria-label="Warnings"] summary', [
    '1 × unresolved-reference shop.gone is referred to, but is not in the input',
  ]);
  await expectTexts(page, '[aria-label="What html loses"] summary', [
    'dropped 1 user the page shows only tables, assets and their lineage',
  ]);
  expect(await page.title()).toBe('Shop');
});

test('the overview lists the changes since the last run', async () => {
  const state = folderWith();
  await writePage([table('orders', ['id', 'old'])], {}, { state });
  const page = await open((await writePage([table('orders', ['id', 'new'])], {}, { state })).file);

  await page.getByText('removed').click();
  await expectTexts(page, '[aria-label="Changes since the last run"] details', [
    'removed 1 column shop.orders.old',
    'added 1 column',
  ]);
});

test('a column is found and opened with the keyboard alone, and its address opens it again', async () => {
  const { file } = await writePage(SHOP);
  const page = await open(file);

  await page.keyboard.type('/note');
  await expectTexts(page, '[role="option"]', ['note shop.orders text', 'note shop.raw']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectTexts(page, 'h1', ['shop.raw']);

  const { hash } = new URL(page.url());
  expect(hash).toBe('#table=shop.raw&column=note');
  await expectTexts(await open(file, hash), '.panel', ['note FEEDS orders.note direct · from warehouse']);
  await page.goBack();
  await expectTexts(page, 'h1', ['Catalog']);
});

test("a table's page gives its columns, keys, description, definition and sources", async () => {
  const page = await open((await writePage(SHOP)).file, '#table=shop.orders&tab=columns');

  await expectTexts(page, '.entity-title, .summary', ['shop.orders View from warehouse', 'One row for each order']);
  await expectTexts(page, 'tbody tr', [
    'id integer primary key not null',
    'customer_id integer → customers.id',
    'amount numeric In euros, with tax',
    'note text',
  ]);
  await page.getByRole('link', { name: 'Details' }).click();
  await expectTexts(page, 'main .section', [
    'Definition select cents / 100 as amount from raw',
    'About URL https://wiki.example/orders',
    'Foreign keys customers customer_id → id',
    'Comes from raw 3 column edges',
    'Feeds revenue 1 column edge',
  ]);
});

test('an address that the page does not hold says so', async () => {
  const page = await open((await writePage(SHOP)).file, '#table=shop.gone');
  await expectTexts(page, 'main', ['This page has no “shop.gone”. Try the search.']);
});

test('a page that was cut short says which filter to use', async () => {
  const page = await open((await writePage([table('a', ['x', 'y']), table('b', ['x'])], { limit: 2 })).file);
  expect(await page.getByRole('alert').innerText()).toMatch(/leaves out 1 table and 1 column\. .*filters: \{ include/);
});

test('colours follow the system, and the switch overrides it', async () => {
  const page = await open((await writePage(SHOP)).file, '', { colorScheme: 'dark' });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');

  expect(await background()).toBe('rgb(14, 17, 22)');
  await page.getByRole('button', { name: 'Use light colours' }).click();
  expect(await background()).toBe('rgb(246, 247, 249)');
});

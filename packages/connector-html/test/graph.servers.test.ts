import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectTexts, pageOpener } from './browser.ts';
import { edge, SHOP, table, writePage } from './example-catalog.ts';

const open = pageOpener();
const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Only cards that are in view, from side to side, count. */
async function expectLeftToRight(page: Page, expected: string[]) {
  const names = async () => {
    const graph = (await page.getByLabel('Lineage graph').boundingBox())!;
    const cards = await page.locator('.card').all();
    const placed = await Promise.all(
      cards.map(async (one) => ({ name: await one.getAttribute('aria-label'), ...(await one.boundingBox())! })),
    );
    return placed
      .filter(({ x, width }) => x >= graph.x && x + width <= graph.x + graph.width)
      .toSorted((a, b) => a.x - b.x)
      .map(({ name }) => name);
  };
  await expect.poll(names, { timeout: 15_000 }).toEqual(expected);
}

test('lineage runs from left to right, and grows by depth or from one table', async () => {
  const page = await open((await writePage(SHOP)).file, '#table=shop.orders&depth=1');
  await expectLeftToRight(page, ['raw', 'orders', 'revenue']);

  await page.getByRole('button', { name: 'Show more upstream of raw' }).click();
  await expectLeftToRight(page, ['landing', 'raw', 'orders', 'revenue']);

  await page.getByRole('button', { name: 'More depth' }).click();
  await expectLeftToRight(page, ['landing', 'raw', 'orders', 'revenue', 'Sales']);
  expect(await page.getByRole('button', { name: 'More depth' }).isDisabled()).toBe(true);
});

test('a table opens into its columns from the keyboard, and stays where it is', async () => {
  const page = await open((await writePage(SHOP)).file, '#table=shop.orders');
  await card(page, 'raw').getByRole('button', { name: '3 columns' }).focus();
  const { x, y } = (await card(page, 'raw').boundingBox())!;

  await page.keyboard.press('Enter');
  await expectTexts(page, '[aria-label="raw"] .card-row', ['cents', 'state', 'note']);
  expect(await card(page, 'raw').boundingBox()).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
});

test('choosing a column lights its path both ways, with indirect edges dashed', async () => {
  const page = await open((await writePage(SHOP)).file, '#table=shop.orders&depth=1');
  await card(page, 'orders').getByRole('link', { name: 'amount' }).click();

  await expectLeftToRight(page, ['landing', 'raw', 'orders', 'revenue', 'Sales']);
  await expectTexts(page, '.card-row[data-lit="true"]', ['amount numeric', 'cents', 'state', 'cents', 'total']);
  const dashes = `[...document.querySelectorAll('.line[data-lit="true"]')].map((line) => getComputedStyle(line).strokeDasharray).sort()`;
  await expect.poll(() => page.evaluate(dashes)).toEqual(['4px, 4px', 'none', 'none', 'none', 'none']);
  await expectTexts(page, '.steps li', [
    'raw.cents direct · from warehouse cents / 100',
    'raw.state indirect · from warehouse',
    'revenue.total direct · from warehouse',
  ]);

  await page.getByLabel('Follow indirect edges').uncheck();
  await expectTexts(page, '[aria-label="raw"] .card-row', ['cents']);
});

test('a cycle, and a table that feeds itself, are each drawn once', async () => {
  const records = [table('a', ['x']), table('b', ['x']), edge('a.x', 'b.x'), edge('b.x', 'a.x'), edge('a.x', 'a.x')];
  const page = await open((await writePage(records)).file, '#table=shop.a&column=x&depth=50');

  await expectTexts(page, '.card-heading strong', ['a', 'b']);
  await expect.poll(() => page.locator('.line[data-lit="true"]').count()).toBe(3);
});

test('a table with hundreds of readers shows a few, and more on demand', async () => {
  const readers = Array.from({ length: 300 }, (_, index) => `reader_${index}`);
  const records = [table('hub'), ...readers.flatMap((name) => [table(name), edge('hub', name)])];
  const page = await open((await writePage(records)).file, '#table=shop.hub');

  await expectTexts(page, '.card-more', ['+292']);
  await page.getByRole('button', { name: 'Show more downstream of hub' }).click();
  await expectTexts(page, '.card-more', ['+284']);
  expect(await page.locator('.card').count()).toBe(17);
});

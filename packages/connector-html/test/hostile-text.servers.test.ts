import type { SourceRecord } from '@metaferry/core';
import { expect, test } from 'vitest';
import { expectTexts, pageOpener } from './browser.ts';
import { table, writePage } from './example-catalog.ts';

const open = pageOpener();

const HOSTILE = [
  '</script><script>alert(1)</script>',
  '<!--<script>',
  '<img src="pixel.png" onerror="alert(1)">',
  '"><svg onload=alert(1)>',
  '</style><link rel=stylesheet href=sheet.css>',
  '[a](javascript:alert(1)) ${alert(1)} $& {{7*7}}',
  '#table=a&column=%zz+.."',
  '__proto__',
  'constructor',
  '顧客 🧾',
];

function everywhere(text: string): SourceRecord[] {
  const name = { schema: 'shop', table: text };
  const details = { description: text, documentation: text, definition: text, url: text, tags: [text] };
  const properties = Object.fromEntries([[text, text]]);
  return [
    { type: 'table', name, ...details, properties, columns: [{ name: text, dataType: text, ...details }] },
    { type: 'asset', kind: 'chart', id: text, name: text },
    {
      type: 'edge',
      kind: 'direct',
      from: { ref: 'column', name, column: [text] },
      to: { ref: 'id', id: text },
      expression: text,
    },
    { type: 'edge', kind: 'direct', from: { ref: 'id', id: `${text}!` }, to: { ref: 'table', name } },
  ];
}

test.each(HOSTILE)('%s stays text in every part of the page, which requests nothing', async (text) => {
  const page = await open((await writePage(everywhere(text), { title: text })).file);
  await expectTexts(page, 'h1', [text]);
  expect(await page.title()).toBe(text);
  expect(await page.locator('[aria-label="Warnings"] li').textContent()).toContain(`${text}!`);

  await page.getByRole('combobox').fill(text);
  await page
    .getByRole('option')
    .filter({ has: page.getByTitle('Column', { exact: true }) })
    .click();
  await expectTexts(page, '.card-heading strong', [text, `${text}!`, text]);
  await expectTexts(page, '.panel .prose, .panel pre', [text, text, text, text]);

  await page.reload();
  await page.getByRole('link', { name: 'Columns' }).click();
  await expectTexts(page, 'tbody th, tbody .code, tbody .prose', [text, text, text]);

  await page.getByRole('link', { name: 'Details' }).click();
  await expectTexts(
    page,
    '.summary, main .prose, main pre, main dd, [aria-label="Properties"] dt',
    Array<string>(7).fill(text),
  );
  expect(await page.locator('#viewer :is(img, script, link, a:not([href^="#"]))').count()).toBe(0);
});

test('only http and https URLs become links', async () => {
  const links = ['https://wiki.example/a?b=c', 'HTTP://wiki.example/'];
  const others = [
    'javascript:alert(1)',
    ' javascript:alert(1)//https://a',
    'data:text/html,a',
    'file:///a',
    '//wiki.example',
    'https://',
  ];
  const properties = Object.fromEntries([...links, ...others].map((url, index) => [`url ${index}`, url]));
  const page = await open((await writePage([table('orders', [], { properties })])).file, '#table=shop.orders');

  await expectTexts(page, 'dd a[rel="noreferrer"]', links);
  await expectTexts(
    page,
    'dd:not(:has(a))',
    others.map((url) => url.trim()),
  );
});

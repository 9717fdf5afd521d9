import { join } from 'node:path';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { InputFile, streamJson } from '../src/index.ts';

async function membersOf(text: string) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'metaferry-test-'));
  const path = join(folder.path, 'a.json');
  writeFileSync(path, text);
  const file = new InputFile({ path, name: 'a.json', size: text.length });
  return await Array.fromAsync(
    streamJson(
      file,
      () => false,
      (at) => at.length === 1,
    ),
  );
}

test('the members of a picked object come as pairs, with their lines', async () => {
  expect(await membersOf('{"a":{"x,}":{"y":[1]},\n"__proto__":2},"b":{ },"c":[3]}')).toEqual([
    {
      path: ['a'],
      values: [
        ['x,}', { y: [1] }],
        ['__proto__', 2],
      ],
      lines: [1, 2],
    },
    { rest: { a: {}, b: {}, c: [3] } },
  ]);
});

test.each(['{"a":{"x":1,}}', '{"a":{"x"}}', '{"a":{"x":1]}', '{"a":{"x":1'])('%s is refused', async (text) => {
  await expect(membersOf(text)).rejects.toMatchObject({ diagnostics: [{ code: 'invalid-json' }] });
});

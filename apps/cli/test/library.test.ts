import { expect, test } from 'vitest';
import * as library from '../src/index.ts';

test('the library exports every built-in plugin', async () => {
  const exported = new Set<unknown>(Object.values(library));
  const plugins = await new library.Registry(library.builtIns).all();
  expect(plugins.filter((plugin) => !exported.has(plugin)).map(({ name, role }) => `${name} ${role}`)).toEqual([]);
});

// Core and the libraries import no plugin, and plugins do not import each other. Only the app sees them all.
import { globSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*['"]([^'"]+)['"]/g;
const isPlugin = (folder: string) => /^(?:connector-|store-|cli$)/.test(folder);

const packages = resolve(process.argv[2] ?? 'packages');
const faults: string[] = [];
for (const file of globSync('*/src/**/*.{ts,tsx}', { cwd: packages })) {
  const [own] = file.split(sep);
  for (const [, specifier] of readFileSync(resolve(packages, file), 'utf8').matchAll(IMPORT)) {
    const byName = /^@metaferry\/([^/]+)/.exec(specifier!)?.[1];
    const byPath = specifier!.startsWith('.')
      ? relative(packages, resolve(packages, dirname(file), specifier!)).split(sep)[0]
      : own;
    if (byPath !== own || (byName && byName !== own && isPlugin(byName)))
      faults.push(`${file} must not import ${specifier}`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

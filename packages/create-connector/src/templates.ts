import { globSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export interface Connector {
  name: string;
  role: 'source' | 'sink';
}

/** The templates are working connectors named `acme`, in a package named `PACKAGE`. */
const PLACEHOLDER = /acme(?=S)|(acme)|(PACKAGE)/g;

/** The code, tests and README of a new connector, by file name. */
export function templateFiles({ name, role }: Connector, packageName: string): Record<string, string> {
  const folder = join(import.meta.dirname, '../templates', role);
  const identifier = name.replaceAll(/-(.)/g, (_, initial: string) => initial.toUpperCase());
  const fill = (text: string) =>
    text.replaceAll(PLACEHOLDER, (_, isName, isPackage) => (isName ? name : isPackage ? packageName : identifier));
  const paths = globSync('**/*.*', { cwd: folder }).map((file) => join(folder, file));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), fill(readFileSync(path, 'utf8'))]),
  );
}

import own from '../package.json' with { type: 'json' };
import type { Layout } from './command.ts';
import type { Connector } from './templates.ts';

export const toJson = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const descriptionOf = ({ name, role }: Connector): string => `The ${name} ${role} for metaferry`;

/** A package of its own, outside metaferry's repository. Its versions are those that the templates are tested with. */
export function standaloneLayout(connector: Connector): Layout {
  const packageName = `metaferry-connector-${connector.name}`;
  const { zod, ...devDependencies } = own.devDependencies;
  const manifest = {
    name: packageName,
    version: '0.1.0',
    description: descriptionOf(connector),
    keywords: ['metaferry', 'metaferry-connector'],
    files: ['dist'],
    type: 'module',
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
    scripts: { build: 'tsc', test: 'vitest run', prepack: 'tsc' },
    dependencies: { zod },
    devDependencies,
    peerDependencies: { '@metaferry/core': devDependencies['@metaferry/core'] },
    engines: own.engines,
  };
  const compilerOptions = {
    target: 'esnext',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    noUncheckedIndexedAccess: true,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: 'dist',
  };
  return {
    folder: packageName,
    packageName,
    files: {
      'package.json': toJson(manifest),
      'tsconfig.json': toJson({ compilerOptions, include: ['src'] }),
      '.gitignore': 'node_modules/\ndist/\nout/\n',
    },
  };
}

// The root package is this bundle, so that it installs from a tarball or from git with no sibling published.
// The root's own dependencies stay outside: the SQL parser, which finds its WebAssembly by path, and zod's types.
import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: { metaferry: 'apps/cli/dist/main.js', index: 'apps/cli/dist/index.js' },
    outDir: 'bundle',
    dts: false,
    logLevel: 'warn',
    // Bundled, zod loads in a fraction of the time.
    deps: { onlyBundle: false, alwaysBundle: [/^zod/] },
    plugins: [license({ thirdParty: { output: 'bundle/THIRD-PARTY-LICENSES.txt' } })],
  },
  {
    entry: { index: 'apps/cli/dist/index.d.ts' },
    outDir: 'bundle',
    // The workspace's tsconfig would lead from each package's built types back to its source.
    tsconfig: false,
    dts: { dtsOnly: true, generator: 'oxc' },
    logLevel: 'warn',
    deps: { onlyBundle: false },
  },
]);

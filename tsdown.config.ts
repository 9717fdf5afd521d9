// The root package is this bundle, so that it installs from a tarball or from git with no sibling published.
import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { metaferry: 'apps/cli/dist/main.js' },
  outDir: 'bundle',
  platform: 'node',
  dts: false,
  logLevel: 'warn',
  // The root's own dependencies stay outside.
  deps: { onlyBundle: false },
});

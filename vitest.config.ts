import { defineConfig } from 'vitest/config';

const tests = (ending: string) => [`{apps,packages}/*/test/**/*${ending}`];

export default defineConfig({
  ssr: { resolve: { conditions: ['metaferry-source', 'node'] } },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: tests('.test.ts'), exclude: tests('.{samples,servers}.test.ts') },
      },
      // Other people's real files, from the folder that METAFERRY_SAMPLES names.
      { extends: true, test: { name: 'samples', include: tests('.samples.test.ts') } },
      // Needs the programs that .ci/run installs; each test starts its own server on loopback.
      { extends: true, test: { name: 'servers', include: tests('.servers.test.ts') } },
    ],
  },
});

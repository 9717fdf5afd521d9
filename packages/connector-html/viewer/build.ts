// Bundles the viewer into a module of plain strings, so that the sink finds it however it is itself built or bundled.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';

const { output } = (await build({
  configFile: false,
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    write: false,
    cssCodeSplit: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: join(import.meta.dirname, 'main.tsx'),
      output: { format: 'iife' },
      // React's directives are for servers and its compiler, and mean nothing here.
      checks: { moduleLevelDirective: false },
    },
  },
})) as Rolldown.RolldownOutput;

/** The text of an output file, which must not hold anything that would end its place in the page. */
function textOf(extension: string, forbidden: RegExp): string {
  const file = output.find(({ fileName }) => fileName.endsWith(extension))!;
  const text = String(file.type === 'chunk' ? file.code : file.source).trim();
  const clash = forbidden.exec(text);
  if (clash) throw new Error(`${file.fileName} holds "${clash[0]}", so it cannot be written into the page`);
  return text;
}

const parts = {
  script: textOf('.js', /<\/script|<!--|\r/i),
  style: textOf('.css', /<\/style|\r/i),
  licences: textOf('.md', /--!?>/),
};
const exports = Object.entries(parts).map(
  ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
);
await writeFile(
  join(import.meta.dirname, '../src/viewer.generated.ts'),
  `// Written by viewer/build.ts.\n${exports.join('')}`,
);

import { defineSink, defineSource } from '@metaferry/core';
import { conventionOptions, sinkOptions } from './options.ts';
import { findLayout } from './read/headers.ts';
import { carriesFor } from './write/carries.ts';
import { fileNameOf } from './write/file-names.ts';

export const kadaSource = defineSource({
  name: 'kada',
  summary: 'KADA collector files, whichever collector wrote them',
  options: conventionOptions,
  recognises: ({ head }) => findLayout(head) !== undefined,
  async *read(context) {
    const { readFiles } = await import('./read/read-files.ts');
    yield* readFiles(context);
  },
  async validate(context) {
    const { validateFiles } = await import('./validate/validate-files.ts');
    await validateFiles(context);
  },
});

export const kadaSink = defineSink({
  name: 'kada',
  summary: "KADA's twelve collector files",
  options: sinkOptions,
  carries: { for: carriesFor },
  // Names hold the time of the run, so the files of earlier runs are no part of this set and stay.
  fileSet: (context) => context.options.files.map((layout) => fileNameOf(layout, context)),
  async write(batches, context) {
    const { writeFiles } = await import('./write/write-files.ts');
    await writeFiles(batches, context);
  },
});

export default [kadaSource, kadaSink];

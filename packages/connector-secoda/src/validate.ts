import { type SourceContext, UsageError } from '@metaferry/core';
import { validateUploadCsv } from './csv/validate.ts';
import { sortFiles } from './files.ts';
import { validateJsonl } from './jsonl/validate.ts';

export async function validateFiles(context: SourceContext): Promise<void> {
  if (context.files.length === 0)
    throw new UsageError({ code: 'no-input', message: 'only files can be validated', hint: 'Give the option path.' });
  const { jsonl, csv } = await sortFiles(context);
  await validateJsonl(jsonl, context);
  for (const { file, header } of csv) await validateUploadCsv(file, header, context);
}

import type { Diagnostics, InputFile } from '@metaferry/core';

/** Secoda states no encoding, and its samples are plain UTF-8. */
export async function validateEncoding(file: InputFile, { invalid, warn }: Diagnostics): Promise<void> {
  for await (const chunk of file.bytes()) {
    const start = chunk.toString('hex', 0, 3);
    const about = { file: file.name, line: 1, hint: 'Save the file as UTF-8 without a byte order mark.' };
    if (/^(?:fffe|feff)/.test(start)) invalid({ code: 'wrong-encoding', message: 'the file is UTF-16', ...about });
    if (start === 'efbbbf')
      warn({ code: 'byte-order-mark', message: 'the file starts with a byte order mark', ...about });
    return;
  }
}

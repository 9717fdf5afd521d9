import { resolve } from 'node:path';
import type { Diagnostic, Diagnostics } from '../faults/diagnostic.ts';
import { MetaferryError } from '../faults/errors.ts';
import { findFiles, type FoundFile } from '../io/find-files.ts';
import { InputFile, type InputSettings } from '../io/input-file.ts';
import type { Registry } from '../plugin/registry.ts';
import type { FileHead, Source } from '../plugin/source.ts';

const DATA_FILE = /\.(?:jsonl?|ndjson|csv|tsv|psv|xml)(?:\.gz)?$/i;

export interface Recognised {
  source: Source;
  /** For the option `path`. */
  paths: string[];
}

/**
 * Sorts files, folders and globs by the source that recognises their content, in the order of each source's first
 * file. `passedOver` are the files in folders that look like data, but that no source knows.
 */
export async function recogniseInputs(
  inputs: readonly string[],
  registry: Registry,
  { baseDirectory = '.', out }: { baseDirectory?: string; out?: string } = {},
): Promise<{ recognised: Recognised[]; passedOver: Diagnostic[] }> {
  const paths = new Map<Source, string[]>();
  const passedOver: Diagnostic[] = [];
  const refused: Diagnostic[] = [];
  for (const file of findFiles(inputs, baseDirectory, out ? [resolve(baseDirectory, out)] : [])) {
    const head = await new InputFile(file).head();
    const source = await firstToRecognise(registry, { name: file.name, path: file.path, head });
    if (source) paths.getOrInsert(source, []).push(file.name);
    else if (file.named) refused.push(unrecognised(file, head, registry));
    else if (looksLikeData(file, head)) passedOver.push(passedOverFile(file, 'any source knows'));
  }
  if (refused.length > 0) throw new MetaferryError(refused);
  if (paths.size === 0) throw noFiles(inputs, 'any source knows');
  return { recognised: Array.from(paths, ([source, files]) => ({ source, paths: files })), passedOver };
}

async function firstToRecognise(registry: Registry, file: FileHead): Promise<Source | undefined> {
  for await (const source of registry.each('source')) if (source.recognises?.(file)) return source;
  return undefined;
}

/** The files that one source is to read: all that are named outright, and those in folders that it recognises. */
export async function filesFor(
  source: Source,
  found: readonly FoundFile[],
  settings: InputSettings,
  { warn }: Diagnostics,
) {
  const files: InputFile[] = [];
  for (const file of found) {
    const head = file.named ? '' : await new InputFile(file, { encoding: settings.encoding }).head();
    if (file.named || source.recognises!({ name: file.name, path: file.path, head }))
      files.push(new InputFile(file, settings));
    else if (looksLikeData(file, head)) warn(passedOverFile(file, `the source ${source.name} reads`));
  }
  return files;
}

export const noFiles = (inputs: readonly string[], reader: string): MetaferryError =>
  new MetaferryError({
    code: 'no-input',
    message: `${inputs.join(', ')} holds no file in a format that ${reader}`,
    hint: 'Check the path, and that the export is not empty.',
  });

const looksLikeData = ({ name }: FoundFile, head: string) => DATA_FILE.test(name) && head.trim() !== '';

const passedOverFile = ({ name }: FoundFile, reader: string): Diagnostic => ({
  code: 'unrecognised-file',
  file: name,
  message: `is not in a format that ${reader}, so it is not read`,
  hint: 'If it should be read, name it as an input to see what is wrong with it.',
});

function unrecognised({ name }: FoundFile, head: string, registry: Registry): Diagnostic {
  if (head.trim() === '')
    return { code: 'empty-file', file: name, message: 'is empty', hint: 'Export it again, or leave it out.' };
  if (head.startsWith('PK\u0003\u0004')) {
    return {
      code: 'unrecognised-file',
      file: name,
      message: 'is a zip file or a workbook',
      hint: 'Unpack it, or save it as CSV.',
    };
  }
  return {
    code: 'unrecognised-file',
    file: name,
    message: 'is not in a format that any source knows',
    hint: `If it should be, name the source with --from (${registry.names('source').join(', ')}) to see what is wrong with it.`,
  };
}

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { errorCode } from '../faults/errors.ts';

const REFERENCE = /\$?\$\{([^}]*)\}?/g;

export interface VariableSources {
  env: Record<string, string | undefined>;
  /** What `${file:path}` is relative to. */
  directory: string;
  /** Receives each value, with the reference that stood for it. */
  secrets: Map<string, string>;
}

/** Replaces `${VAR}` and `${file:path}`; `$${` is a literal `${`. `fail` is told of each that has no value. */
export function expandVariables(
  text: string,
  { env, directory, secrets }: VariableSources,
  fail: (message: string, hint: string) => void,
) {
  return text.replace(REFERENCE, (reference, name: string) => {
    if (reference.startsWith('$$')) return reference.slice(1);
    let value: string | undefined;
    if (!reference.endsWith('}') || !/^(?:[A-Za-z_]\w*|file:.+)$/.test(name)) {
      fail('holds a "${" that is neither ${VAR} nor ${file:path}', 'Write $${ for a literal ${.');
    } else if (name.startsWith('file:')) {
      const path = name.slice('file:'.length);
      try {
        value = readFileSync(resolve(directory, path), 'utf8').replace(/\r?\n$/, '');
        if (!value) fail(`the file ${path} is empty`, 'Put the value in it.');
      } catch (error) {
        fail(
          `the file ${path} cannot be read (${errorCode(error)})`,
          'Check the path, which is relative to the recipe.',
        );
      }
    } else {
      value = env[name];
      if (!value)
        fail(
          `the environment variable ${name} is ${value === undefined ? 'not set' : 'empty'}`,
          'Set it where metaferry runs.',
        );
    }
    if (value) secrets.set(value, reference);
    return value || reference;
  });
}

import { basename } from 'node:path';
import type { InputFile } from '@metaferry/core';

/** `001_a.sql`, `V1_2__a.sql`, or Prisma's `20240101_a/migration.sql`. */
const MIGRATION = /(?:^|[\\/])(?:v?\d[^\\/]*|\d[^\\/]*[\\/](?:migration|up)\.sql)$/i;
/** `001_a.down.sql`, `001_a/down.sql`, or Flyway's `U1__a.sql`. */
const UNDO = /(?:(?:^|[\\/])\d[^\\/]*[.\\/]down|(?:^|[\\/])U\d[\d._]*__[^\\/]*)\.sql(?:\.gz)?$/;

/** Whether the name gives the file a place in a sequence. */
export const isMigration = (file: InputFile): boolean => MIGRATION.test(file.path);

export const isUndo = (file: InputFile): boolean => UNDO.test(file.path);

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Flyway's `V1__a` precedes `V1_1__b` and `V1.1__b`. */
const sortKey = ({ path }: InputFile) => path.slice(0, -basename(path).length) + basename(path).replace('__', ' ');

/** By path, with numbers compared as numbers, however the files were listed. */
export const inOrder = (files: readonly InputFile[]): InputFile[] =>
  files.toSorted((a, b) => byNumber(sortKey(a), sortKey(b)));

import type { Diagnostic } from './diagnostic.ts';
import { errorCode, errorMessage, isMetaferryError, MetaferryError } from './errors.ts';

const DISK_FULL = new Set(['ENOSPC', 'EDQUOT', 'EFBIG']);

/** Turns whatever was thrown while `doing` something, such as `the sink kada`, into an error for the user. */
export function asFailure(error: unknown, doing: string): MetaferryError {
  return isMetaferryError(error) ? error : new MetaferryError(describe(error, doing));
}

function describe(error: unknown, doing: string): Diagnostic {
  const cause = errorMessage(error);
  const code = errorCode(error) ?? '';
  if (DISK_FULL.has(code) || (code === 'ERR_SQLITE_ERROR' && /disk/.test(cause))) {
    return {
      code: 'disk-full',
      message: `${doing} failed: the disk is full or cannot be written (${cause})`,
      hint: 'Free some space where the output, the state and TMPDIR lie, and run again.',
    };
  }
  const isDenied = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'].includes(code);
  return {
    code: 'failed',
    message: `${doing} failed: ${cause}`,
    ...(isDenied && { hint: 'Check the path and its permissions.' }),
  };
}

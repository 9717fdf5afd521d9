import { MAX_NESTING } from '../model/properties.ts';

export const LIMITS = {
  /** Characters in one line, CSV row or element of a streamed JSON array. */
  recordLength: 64 * 2 ** 20,
  /** Characters in a file, or the part of one, that has to be read whole. */
  documentLength: 500 * 2 ** 20,
  nesting: MAX_NESTING,
  /** A gzipped file may grow to `gzipRatio` times its size, or to `gzipFloor` bytes if that is more. */
  gzipRatio: 400,
  gzipFloor: 256 * 2 ** 20,
} as const;

export const inMebibytes = (size: number): string => `${Math.round(size / 2 ** 20)} MiB`;

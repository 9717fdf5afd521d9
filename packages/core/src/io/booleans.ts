const SPELLINGS = new Map([
  ...['true', 't', 'yes', 'y', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'f', 'no', 'n', 'off', '0'].map((word) => [word, false] as const),
]);

/** Reads the usual spellings in any case. Undefined for any other text. */
export const parseBoolean = (text: string): boolean | undefined =>
  SPELLINGS.get(text) ?? SPELLINGS.get(text.trim().toLowerCase());

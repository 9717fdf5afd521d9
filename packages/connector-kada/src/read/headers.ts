import { type CsvHeader, findCsvHeader, headerKey, headersOf, LAYOUT_NAMES, type LayoutName } from '@metaferry/core';

const LAYOUT_KEYS = LAYOUT_NAMES.map((layout) => ({ layout, keys: headersOf(layout).map(headerKey) }));

/** The layout that a header is closest to. A third of its names may be missing, as in an older collector's files. */
function layoutOf(keys: readonly string[]): LayoutName | undefined {
  const matches = LAYOUT_KEYS.map(({ layout, keys: wanted }) => {
    const found = wanted.filter((key) => keys.includes(key)).length;
    return { layout, found, missing: wanted.length - found };
  }).filter(({ found, missing }) => found >= 2 * missing && 2 * found >= keys.length);
  return matches.sort((a, b) => b.found - b.missing - (a.found - a.missing))[0]?.layout;
}

export function findLayout(head: string): { layout: LayoutName; header: CsvHeader } | undefined {
  const header = findCsvHeader(head, (keys) => layoutOf(keys) !== undefined);
  return header && { layout: layoutOf(header.keys)!, header };
}

import { type CsvHeader, findCsvHeader } from '@metaferry/core';

export type Layout = 'json' | 'xml' | CsvHeader;

/** Key order varies, and the diagram or the relationships can fill the head of a file before `dbobjs` comes. */
const JSON_MARKS = [
  /"(?:dbobjs|dbvendor|mostRelationTables|queryHashId)"\s*:/,
  /"sqlflow"\s*:\s*\{\s*"(?:relations|relationships|processes|errors)"/,
  /"graph"\s*:\s*\{\s*"(?:elements|listIdMap|relationIdMap|relationshipIdMap)"/,
  /"data"\s*:\s*\{\s*"mode"\s*:\s*"(?:global|summary)"/,
  /"relation(?:ship)?s"\s*:\s*\[[^]{0,4000}?"type"\s*:\s*"(?:fdd|fdr|data_flow)"/,
];
const XML_ROOT = /^\s*(?:<\?[^>]*>\s*|<!(?:--(?:[^-]|-(?!-))*--|DOCTYPE[^>]*)>\s*)*<dlineage[\s/>]/;
const CSV_KEYS = ['sourcedb', 'sourcetable', 'targetdb', 'targettable'];

/** Which of SQLFlow's formats a file is in, judging by its head. */
export function layoutOf(head: string): Layout | undefined {
  if (/^\s*\{/.test(head)) return JSON_MARKS.some((mark) => mark.test(head)) ? 'json' : undefined;
  if (XML_ROOT.test(head)) return 'xml';
  return findCsvHeader(head, (keys) => CSV_KEYS.every((key) => keys.includes(key)));
}

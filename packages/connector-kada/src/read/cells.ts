// Turns a typed cell, as people and programs write it, into the form that the sink writes.
import { type CellType, type DateOrder, parseBoolean, parseTimestamp } from '@metaferry/core';
import * as z from 'zod';
import { fromZone, timeCell } from '../mapping/timestamps.ts';

export interface Problem {
  problem: string;
  hint: string;
}

export type CellReader = (text: string) => string | Problem;

const NO_VALUE = /^\s*(?:null|none|nan|nat|n\/a|\\N)?\s*$/i;
const PLAIN_TIME = new RegExp(String.raw`^${z.regexes.date.source.slice(1, -1)} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$`);
const STATES_UTC = /(?:Z|UTC|GMT)\s*$/i;

function readFlag(text: string): string | Problem {
  const value = parseBoolean(text);
  if (value !== undefined) return value ? 'Y' : 'N';
  return { problem: `"${text}" is not a flag`, hint: 'Write Y or N.' };
}

const SMALL_INTEGER = /^\d{1,15}$/;
const PLAIN_NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Takes out grouping and a decimal comma. Undefined for `1,234`, where the comma could be either. */
function withoutGrouping(text: string, isInteger: boolean): string | undefined {
  const compact = text.replaceAll(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(compact) && !isInteger && compact === text) return undefined;
  if (/^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(compact)) return compact.replaceAll(',', '');
  if (/^[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(compact)) return compact.replaceAll('.', '').replace(',', '.');
  return compact.replace(',', '.');
}

function readNumber(text: string, isInteger: boolean): string | Problem {
  if (SMALL_INTEGER.test(text)) return text;
  if (isInteger && /^[1-9]\d{0,2}\.000$/.test(text)) return ambiguousNumber(text);
  const trimmed = text.trim();
  const isPlain = PLAIN_NUMBER.test(trimmed) && (!isInteger || Number.isInteger(Number(trimmed)));
  const digits = isPlain ? trimmed : withoutGrouping(trimmed, isInteger);
  if (digits === undefined) return ambiguousNumber(text);
  const value = isPlain || PLAIN_NUMBER.test(digits) ? Number(digits) : NaN;
  if (isInteger && Number.isSafeInteger(value)) return String(value);
  if (!isInteger && Number.isFinite(value)) return digits.replace(/^\+/, '');
  if (Number.isInteger(value)) return { problem: `"${text}" is too large a count`, hint: 'Write at most 15 digits.' };
  return isInteger
    ? { problem: `"${text}" is not an integer`, hint: 'Write digits, and nothing else.' }
    : { problem: `"${text}" is not a number`, hint: 'Write digits, with a point before any fraction.' };
}

const ambiguousNumber = (text: string): Problem => ({
  problem: `"${text}" is ambiguous: its separator could mark thousands or a fraction`,
  hint: 'Write it with no thousands separator, and a point before any fraction.',
});

/** Undefined for a type whose text is taken as it is. */
export function cellReader(type: CellType, timeZone: string, dateOrder?: DateOrder): CellReader | undefined {
  const readTime: CellReader = (text) => {
    if (timeZone === 'UTC' && PLAIN_TIME.test(text)) return text;
    const time = parseTimestamp(text, dateOrder);
    if (typeof time !== 'string') return time;
    const isLocal = timeZone !== 'UTC' && time.endsWith('Z') && !STATES_UTC.test(text);
    return isLocal ? fromZone(timeCell(time)!, timeZone) : timeCell(time)!;
  };
  const readers: Partial<Record<CellType, CellReader>> = {
    flag: readFlag,
    integer: (text) => readNumber(text, true),
    number: (text) => readNumber(text, false),
    time: readTime,
  };
  const read = readers[type];
  if (!read) return undefined;
  // Logs repeat a cell from row to row.
  let lastText = '';
  let last: string | Problem = '';
  return (text) => {
    if (text === lastText) return last;
    lastText = text;
    last = read(text);
    if (typeof last !== 'string' && NO_VALUE.test(text)) last = '';
    return last;
  };
}

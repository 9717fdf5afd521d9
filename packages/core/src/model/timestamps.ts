import * as z from 'zod';

/** RFC 3339 with seconds and an offset. The offset is kept as the source wrote it; compare through `toUtc`. */
export const timestampSchema = z.iso.datetime({ offset: true });

export type DateOrder = 'dmy' | 'mdy';

/** The same instant as `YYYY-MM-DDTHH:MM:SS[.fraction]Z`, with a fraction only where it is not zero. */
export function toUtc(timestamp: string): string {
  const inUtc = timestamp.endsWith('Z');
  if (inUtc && timestamp.length === 20) return timestamp;
  const offsetAt = timestamp.length - (inUtc ? 1 : 6);
  const fraction = timestamp.slice(19, offsetAt).replace(/\.?0*$/, '');
  const seconds = timestamp.slice(0, 19);
  return `${inUtc ? seconds : new Date(seconds + timestamp.slice(offsetAt)).toISOString().slice(0, -5)}${fraction}Z`;
}

/** Text that sorts as the instants do. */
export const instantKey = (timestamp: string): string => toUtc(timestamp).slice(0, -1);

export const fromDate = (date: Date): string => toUtc(date.toISOString());

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = String.raw`(?:(?:T|,?\s+)(?<hour>\d{1,2}):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?\s*(?<half>[ap]m)?)?`;
const ZONE = String.raw`\s*(?:Z|UTC|GMT)?(?:(?<sign>[+-])(?<offsetHours>\d\d):?(?<offsetMinutes>\d\d)?)?`;
const SPELLINGS = [
  ...[
    String.raw`(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})`,
    String.raw`(?<first>\d{1,2})[-/](?<middle>\d{1,2})[-/](?<year>\d{4})`,
    String.raw`(?<first>\d{1,2})\.(?<middle>\d{1,2})\.(?<year>\d{4})`,
    String.raw`(?:[a-z]{3,9},?\s+)?(?<day>\d{1,2})(?:st|nd|rd|th)?[-/ ](?<monthName>[a-z]{3,9})\.?,?[-/ ](?<year>\d{4})`,
    String.raw`(?:[a-z]{3,9},?\s+)?(?<monthName>[a-z]{3,9})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})`,
  ].map((date) => date + TIME),
  String.raw`(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?:T?(?<hour>\d\d)(?<minute>\d\d)(?<second>\d\d))?`,
].map((spelling) => new RegExp(`^${spelling}${ZONE}$`, 'i'));

const RFC_3339 = z.regexes.datetime({ offset: true });
const pad = (value: string | number = 0) => String(value).padStart(2, '0');

/**
 * Reads a date or time as people and programs spell it. With no zone it is UTC.
 * A value that could mean two days is a `problem` unless `order` settles it.
 */
export function parseTimestamp(text: string, order?: DateOrder): string | { problem: string; hint: string } {
  const trimmed = text.trim();
  const iso = trimmed.length === 19 ? `${trimmed.replace(' ', 'T')}Z` : trimmed;
  if (RFC_3339.test(iso)) return iso;

  const unreadable = { problem: `"${text}" is not a date or time`, hint: 'Write it as YYYY-MM-DD HH:MM:SS.' };
  const parts = SPELLINGS.values()
    .map((spelling) => spelling.exec(trimmed)?.groups)
    .find(Boolean);
  if (!parts) return unreadable;

  let { day, month } = parts;
  if (parts.monthName) month = String(MONTHS.findIndex((name) => name.startsWith(parts.monthName!.toLowerCase())) + 1);
  if (parts.first) {
    const [first, middle] = [Number(parts.first), Number(parts.middle)];
    if (!order && first !== middle && first <= 12 && middle <= 12) {
      return {
        problem: `"${text}" is ambiguous: the day or the month could come first`,
        hint: "Set the source's option dateOrder to dmy or mdy.",
      };
    }
    const dayFirst = order ? order === 'dmy' : first > 12;
    [day, month] = dayFirst ? [parts.first, parts.middle] : [parts.middle, parts.first];
  }
  let hour = Number(parts.hour ?? 0);
  if (parts.half && hour > 12) return unreadable;
  if (parts.half) hour = (hour % 12) + (parts.half.toLowerCase() === 'pm' ? 12 : 0);
  const fraction = parts.fraction ? `.${parts.fraction}` : '';
  const zone = parts.sign ? `${parts.sign}${parts.offsetHours}:${pad(parts.offsetMinutes)}` : 'Z';
  const timestamp = `${parts.year}-${pad(month)}-${pad(day)}T${pad(hour)}:${pad(parts.minute)}:${pad(parts.second)}${fraction}${zone}`;
  return RFC_3339.test(timestamp) ? timestamp : unreadable;
}

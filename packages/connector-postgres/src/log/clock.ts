import { MetaferryError, parseTimestamp } from '@metaferry/core';

const STATES_OFFSET = /^(?:UTC|GMT|[+-]\d\d(?::?\d\d)?)$/;
/** Consulted only in the hour that a zone repeats. IST is summer time in Dublin, but winter time in Jerusalem. */
const isSummer = (abbreviation: string, zone: string) =>
  /DT$|^[CEMW]EST$|^BST$/.test(abbreviation) || (abbreviation === 'IST' && /Dublin|Eire/.test(zone));

/**
 * Reads the log's times, like `2027-03-01 09:30:00.123 CST`. An abbreviation means different things in different
 * places, so the offset comes from the zone that the server logs in.
 */
export function logClock(zone: string): (text: string) => ReturnType<typeof parseTimestamp> {
  const offsets = new Map<string, string>();

  function offsetOf(minute: string, abbreviation: string): string {
    const disambiguation = isSummer(abbreviation, zone) ? 'earlier' : 'later';
    try {
      if (/^(?:Etc\/)?(?:UTC|GMT)$/.test(zone)) throw new RangeError('The log was written in another zone');
      return Temporal.PlainDateTime.from(minute).toZonedDateTime(zone, { disambiguation }).offset;
    } catch {
      throw new MetaferryError({
        code: 'unknown-log-timezone',
        message: `the log's time "${minute} ${abbreviation}" cannot be read in the zone "${zone}"`,
        hint: 'Set the option logTimezone to the zone that the log was written in, like Europe/Paris.',
      });
    }
  }

  return (text) => {
    const [date, time, abbreviation] = text.split(' ') as [string, string, string];
    if (STATES_OFFSET.test(abbreviation)) return parseTimestamp(text);
    // Clocks change on the hour or the half hour.
    const minute = `${date} ${time.slice(0, 3)}${time[3]! < '3' ? '00' : '30'}`;
    const offset = offsets.getOrInsertComputed(minute + abbreviation, () => offsetOf(minute, abbreviation));
    return parseTimestamp(`${date}T${time}${offset}`);
  };
}

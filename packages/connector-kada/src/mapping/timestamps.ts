import { toUtc } from '@metaferry/core';

/** A timestamp of the model as a cell, in UTC. */
export function timeCell(timestamp: string | undefined): string | undefined {
  if (timestamp === undefined) return undefined;
  const utc = toUtc(timestamp);
  return `${utc.slice(0, 10)} ${utc.slice(11, -1)}`;
}

/** The inverse of `timeCell`. */
export const timeOfCell = (cell: string | undefined): string | undefined =>
  cell ? `${cell.slice(0, 10)}T${cell.slice(11)}Z` : undefined;

/** Moves a cell from UTC to a zone. The fraction is copied as text, since it may be finer than a nanosecond. */
export function inZone(cell: string, timeZone: string, format: 'plain' | 'iso'): string {
  const zoned = Temporal.Instant.from(`${cell.slice(0, 19)}Z`).toZonedDateTimeISO(timeZone);
  const local = zoned.toPlainDateTime().toString() + cell.slice(19);
  if (format === 'plain') return local.replace('T', ' ');
  return local + (zoned.offsetNanoseconds === 0 ? 'Z' : zoned.offset.slice(0, 6));
}

/** Moves a cell from a zone to UTC. An hour that the clocks repeat is taken for the earlier one. */
export function fromZone(cell: string, timeZone: string): string {
  const instant = Temporal.PlainDateTime.from(cell.slice(0, 19)).toZonedDateTime(timeZone).toInstant();
  return timeCell(instant.toString())! + cell.slice(19);
}

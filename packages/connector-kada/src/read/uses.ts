// Grants, events and metrics: rows that refer to an object, and stand alone.
import type { Event, Grant, Metric } from '@metaferry/core';
import type { Address } from '../mapping/addresses.ts';
import { numberCell, numberOfCell } from '../mapping/numbers.ts';
import { differingCells, hasKeys, keepOriginal } from '../mapping/original.ts';
import { timeOfCell } from '../mapping/timestamps.ts';
import { fill, objectAddress } from './details.ts';
import type { Directory } from './directory.ts';
import { addExtras } from './properties.ts';
import type { Entry } from './rows.ts';

/** Stands for the object of a row that names none, such as a login. */
const NO_OBJECT = '(no object)';

/** The reference, and the cells that the sink would write otherwise. */
function resolve({ type, id }: Address, directory: Directory, prefix = '') {
  const { ref, written } = directory.resolve({ type, id: id || NO_OBJECT });
  const cellsOf = (address: Address) => ({
    [`${prefix}OBJECT_TYPE`]: address.type,
    [`${prefix}OBJECT_ID`]: address.id,
  });
  const isSame = type === written.type && id === written.id;
  return { ref, cells: isSame ? undefined : differingCells(cellsOf(written), cellsOf({ type, id })) };
}

export function toGrant({ row, extras }: Entry<'grants'>, directory: Directory): Grant {
  const { ref, cells } = resolve(objectAddress(row), directory);
  const grant: Grant = { type: 'grant', on: ref, user: row.USER ?? '', role: row.ROLE ?? '' };
  addExtras(grant, extras);
  if (cells) keepOriginal(grant, { grants: [cells] });
  return grant;
}

export function toEvent({ row, extras }: Entry<'events'>, directory: Directory): Event {
  const { ref, cells } = resolve(objectAddress(row), directory);
  const event: Event = { type: 'event', on: ref, action: row.EVENT ?? '' };
  fill(event, { time: timeOfCell(row.EXECUTION_TIME), user: row.USERNAME });
  addExtras(event, extras);
  if (cells) keepOriginal(event, { events: [cells] });
  return event;
}

/** A number holds any 15 digits. Where the cell has more, they are kept as they were written. */
function exactValue({ value }: Metric, cell = '') {
  return cell.length > 15 && cell !== numberCell(value) ? { VALUE: cell } : undefined;
}

export function toMetric({ row, extras }: Entry<'metrics'>, directory: Directory): Metric {
  const { RELATED_OBJECT_TYPE: type = '', RELATED_OBJECT_ID: id } = row;
  const on = resolve(objectAddress(row), directory);
  const related = id === undefined ? undefined : resolve({ type, id }, directory, 'RELATED_');
  const metric: Metric = { type: 'metric', name: row.METRIC_TYPE ?? '', on: on.ref };
  fill(metric, {
    time: timeOfCell(row.TIMESTAMP),
    related: related?.ref,
    userId: row.USER_ID,
    value: numberOfCell(row.VALUE),
  });
  addExtras(metric, extras);
  const cells = {
    ...on.cells,
    ...related?.cells,
    ...(type && !related && { RELATED_OBJECT_TYPE: type }),
    ...exactValue(metric, row.VALUE),
  };
  if (hasKeys(cells)) keepOriginal(metric, { metrics: [cells] });
  return metric;
}

import type { User } from '@metaferry/core';
import { departures, keepOriginal } from '../mapping/original.ts';
import { userPlan } from '../mapping/user-row.ts';
import type { Conventions } from '../options.ts';
import { fill, statedAddress } from './details.ts';
import { applyProperties, distinctRows, sortProperties } from './properties.ts';
import type { Entries } from './row-store.ts';

export function toUser(name: string, entries: Entries, { objectTypes }: Conventions): User {
  const user: User = { type: 'user', name };
  const rows = distinctRows(entries, 'users');
  for (const { USER_ID, FIRST_NAME, LAST_NAME, EMAIL, IS_SYSTEM } of rows) {
    const system = IS_SYSTEM ? IS_SYSTEM === 'Y' : undefined;
    fill(user, { id: USER_ID, firstName: FIRST_NAME, lastName: LAST_NAME, email: EMAIL, system });
  }
  const address = statedAddress(entries) ?? { type: objectTypes.user, id: name };
  keepOriginal(user, {
    type: address.type === objectTypes.user ? undefined : address.type,
    properties: applyProperties(user, address, sortProperties(entries, {}), entries),
    users: departures(userPlan(user), rows),
  });
  return user;
}

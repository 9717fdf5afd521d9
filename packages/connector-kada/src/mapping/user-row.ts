import type { User } from '@metaferry/core';
import type { Plan } from './original.ts';

export function userPlan(user: User): Plan<'users'> {
  const { name, firstName, lastName, email, system, id } = user;
  return {
    row: {
      USERNAME: name,
      FIRST_NAME: firstName,
      LAST_NAME: lastName,
      EMAIL: email,
      IS_SYSTEM: system ? 'Y' : 'N',
      USER_ID: id,
    },
    neededFor: firstName || lastName || email || id || system !== undefined ? 'values' : 'existence',
  };
}

import * as z from 'zod';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type Properties = Record<string, Json>;

export const MAX_NESTING = 500;

function isJson(value: unknown, depth: number): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (depth > MAX_NESTING || ('toJSON' in value && typeof value.toJSON === 'function')) return false;
  return Object.values(value).every((member) => isJson(member, depth + 1));
}

// Written as a predicate because zod cannot compile a recursive schema.
export const propertiesSchema = z.custom<Properties>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && isJson(value, 0),
  `expected an object of JSON values, nested at most ${MAX_NESTING} deep`,
);

/** Sets a property whose key comes from a user's file, where `__proto__` is a key like any other. */
export function setProperty<Value>(properties: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') properties[key] = value;
  else Object.defineProperty(properties, key, { value, enumerable: true, writable: true, configurable: true });
}

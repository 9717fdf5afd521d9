import type * as z from 'zod';
import { CONTRACT_VERSION } from './component.ts';
import type { Sink } from './sink.ts';
import type { Source } from './source.ts';
import type { Store } from './store.ts';
import type { Transform } from './transform.ts';

/** A plugin module's default export is one of these, or an array of them. */
export type Plugin = Source | Sink | Transform | Store;

type Definition<Defined> = Omit<Defined, 'role' | 'contract'>;
const contract = CONTRACT_VERSION;

export function defineSource<Schema extends z.ZodObject>(source: Definition<Source<Schema>>): Source<Schema> {
  return { ...source, role: 'source', contract };
}

export function defineSink<Schema extends z.ZodObject>(sink: Definition<Sink<Schema>>): Sink<Schema> {
  return { ...sink, role: 'sink', contract };
}

export function defineTransform<Schema extends z.ZodObject>(
  transform: Definition<Transform<Schema>>,
): Transform<Schema> {
  return { ...transform, role: 'transform', contract };
}

export function defineStore(store: Definition<Store>): Store {
  return { ...store, role: 'store', contract };
}

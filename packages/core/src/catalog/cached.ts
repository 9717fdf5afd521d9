import { LRUCache } from 'lru-cache';

/** Remembers the latest results of `compute`, up to `limit` by `weigh`, so that memory stays flat. */
export function cached<Value>(
  limit: number,
  compute: (key: string) => Value,
  weigh: (value: Value) => number = () => 1,
) {
  const cache = new LRUCache<string, [Value]>({
    maxSize: limit,
    sizeCalculation: ([value]) => Math.min(limit, weigh(value) + 1),
  });
  return (key: string): Value => {
    let entry = cache.get(key);
    if (!entry) cache.set(key, (entry = [compute(key)]));
    return entry[0];
  };
}

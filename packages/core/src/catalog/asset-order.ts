import type { Diagnostics } from '../faults/diagnostic.ts';
import { SpillMap } from '../io/spill-map.ts';
import type { Asset } from '../model/records.ts';

/**
 * Passes on assets so that each follows its parent, holding back those that come too early. Parents that form a cycle
 * are cut apart, with a warning.
 */
export function* parentsFirst(assets: Iterable<Asset>, warn: Diagnostics['warn']): Generator<Asset> {
  using passed = new SpillMap();
  using held = new SpillMap();
  /** The assets that wait for one parent are a linked list: the parent names the last, and each the one before it. */
  using lastWaiting = new SpillMap();
  type Held = { asset: Asset; previous?: string };
  const heldAs = (id: string) => JSON.parse(held.get(id)!) as Held;

  function* release(first: Asset): Generator<Asset> {
    const ready = [first.id];
    for (let id = ready.pop(); id !== undefined; id = ready.pop()) {
      if (passed.has(id)) continue;
      passed.set(id, '');
      yield id === first.id ? first : heldAs(id).asset;
      for (let child = lastWaiting.get(id); child !== undefined; child = heldAs(child).previous) ready.push(child);
    }
  }

  for (const asset of assets) {
    const { parent } = asset;
    if (parent?.ref !== 'asset' || passed.has(parent.id)) {
      yield* release(asset);
    } else {
      held.set(asset.id, JSON.stringify({ asset, previous: lastWaiting.get(parent.id) }));
      lastWaiting.set(parent.id, asset.id);
    }
  }

  for (let [id] of held) {
    if (passed.has(id)) continue;
    const visited = new Set<string>();
    while (!visited.has(id)) {
      visited.add(id);
      id = (heldAs(id).asset.parent as { id: string }).id;
    }
    const { parent: _cut, ...asset } = heldAs(id).asset;
    warn({
      code: 'parent-cycle',
      message: `${id} is its own ancestor, so its parent is dropped`,
      hint: 'Correct the hierarchy at the source.',
    });
    yield* release(asset);
  }
}

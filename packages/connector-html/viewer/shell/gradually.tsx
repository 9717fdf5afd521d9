import { type ReactNode, useState } from 'react';
import { number } from './wording.ts';

interface Props<Item> {
  items: readonly Item[];
  step: number;
  /** The position of an item that must be among those shown. */
  including?: number;
  children: (shown: Item[]) => ReactNode;
}

/** Shows a long list a part at a time, so that no page is slow to draw. */
export function Gradually<Item>({ items, step, including = 0, children }: Props<Item>) {
  const [asked, setAsked] = useState(step);
  const shown = Math.max(asked, including + 1);
  return (
    <>
      {children(items.slice(0, shown))}
      {items.length > shown && (
        <button className="show-more" onClick={() => setAsked(shown + step)}>
          Show more ({number(items.length - shown)} left)
        </button>
      )}
    </>
  );
}

/** A `ref` for the current item of a list that scrolls. */
export function keepInView(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}

import { useState } from 'preact/hooks';

interface Window<Item> {
  /** The items to render. */
  readonly shown: readonly Item[];
  /** Pixels of empty space to leave above and below them. */
  readonly above: number;
  readonly below: number;
  /** For the element that scrolls. */
  readonly onScroll: (event: Event) => void;
}

const SPARE_ROWS = 8;

/** Lets a list of thousands render only the rows that could be on the screen. Every row must have the same height. */
export function useVirtualList<Item>(items: readonly Item[], rowHeight: number): Window<Item> {
  const [top, setTop] = useState(0);
  const count = Math.ceil(innerHeight / rowHeight) + SPARE_ROWS;
  const first = Math.max(0, Math.min(top - SPARE_ROWS, items.length - count));
  const shown = items.slice(first, first + count);
  return {
    shown,
    above: first * rowHeight,
    below: (items.length - first - shown.length) * rowHeight,
    onScroll: ({ currentTarget }) => setTop(Math.floor((currentTarget as Element).scrollTop / rowHeight)),
  };
}

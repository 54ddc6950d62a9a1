import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Something that happens, and those who want to know. */
export class Signal<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Returns a function that stops the listener. */
  on(listener: (detail: Detail) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}

/** Renders the calling component again whenever the source changes. Returns a count that grows each time. */
export function useChanges({ changed }: { readonly changed: Signal }): number {
  const [count, bump] = useReducer((before: number) => before + 1, 0);
  useLayoutEffect(() => changed.on(() => bump(undefined)), [changed]);
  return count;
}

import { useLayoutEffect, useRef } from 'preact/hooks';

/** A key that works anywhere outside a text field, and is listed in the help. */
export interface Shortcut {
  /** As in `KeyboardEvent.key`, with letters in lower case. */
  readonly key: string;
  readonly does: string;
  run(): void;
}

const bound = new Set<{ current: readonly Shortcut[] }>();

export function boundShortcuts(): Shortcut[] {
  return [...bound].flatMap(({ current }) => current);
}

/** Binds keys for as long as the calling component is mounted. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    bound.add(latest);
    return () => void bound.delete(latest);
  }, []);
}

/** Whether the focused element has its own use for the key. */
function isTaken(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  const isField = target.matches('textarea, input:not([type=range], [type=radio], [type=checkbox])');
  if (isField || target.isContentEditable || target.closest('dialog')) return true;
  if (target.matches('select')) return /^([\p{L} ]|Enter)$/u.test(event.key);
  return [' ', 'Enter'].includes(event.key) && target.matches('button, a, summary, [type=checkbox]');
}

export function handleShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = boundShortcuts().find((candidate) => candidate.key === key);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}

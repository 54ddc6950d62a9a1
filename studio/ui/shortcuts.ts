import { useLayoutEffect, useRef } from 'preact/hooks';

/** A key that works anywhere outside a text field, and is listed in the help. */
export interface Shortcut {
  /** As in `KeyboardEvent.key`, with letters in lower case. "ctrl+" before it also stands for Command. */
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

const FIELD = 'textarea, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';

/** Whether the focused element has its own use for the key. */
function isTaken(target: HTMLElement, key: string): boolean {
  if (target.matches(FIELD) || target.closest('dialog')) return true;
  if (target.matches('select')) return /^([\p{L} ]|Enter)$/u.test(key);
  return [' ', 'Enter'].includes(key) && target.matches('button, a, summary, [type=checkbox]');
}

function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = boundShortcuts().find((candidate) => candidate.key === key);
  if (!shortcut) return;
  event.preventDefault();
  event.stopPropagation();
  shortcut.run();
}

/** These work in the editor too. A field keeps its own undo, and hands in what was typed before anything is saved. */
function runChord(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = `ctrl+${event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`;
  const shortcut = boundShortcuts().find((candidate) => candidate.key === key);
  const [target] = event.composedPath();
  const field = target instanceof HTMLInputElement && target.matches(FIELD) ? target : undefined;
  if (!shortcut || (field && key !== 'ctrl+s')) return;
  event.preventDefault();
  event.stopPropagation();
  field?.blur();
  shortcut.run();
}

/** Enter is the end of what is typed into a field, so the next key is a shortcut again. */
function leaveField(event: KeyboardEvent): void {
  const [target] = event.composedPath();
  const isField = target instanceof HTMLInputElement && ['number', 'text'].includes(target.type);
  if (isField && event.key === 'Enter' && !event.isComposing && !target.form) {
    event.preventDefault();
    target.blur();
  }
}

/**
 * A control that was reached with Tab keeps its keys. One that has the focus only because it was clicked does not:
 * Space after a click on "Next day" is meant to pause, and not to press that button again.
 */
export function listenForShortcuts(): void {
  window.addEventListener('keydown', runChord, { capture: true });
  window.addEventListener('keydown', leaveField, { capture: true });
  let clicked: readonly EventTarget[] = [];
  const remember = (event: PointerEvent): void => {
    clicked = event.composedPath();
  };
  const beforeControls = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    if (event.key === 'Tab') clicked = [];
    if (!(target instanceof HTMLElement) || !clicked.includes(target) || event.key === 'Enter') return;
    if (isTaken(target, event.key) && !target.matches(FIELD) && !target.closest('dialog')) runShortcut(event);
  };
  const afterControls = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    if (!(target instanceof HTMLElement && isTaken(target, event.key))) runShortcut(event);
  };
  window.addEventListener('pointerdown', remember, { capture: true });
  window.addEventListener('keydown', beforeControls, { capture: true });
  window.addEventListener('keydown', afterControls);
}

// Which groups of the form are unfolded. That outlasts a rerun, and a look at another tab.
import { Signal } from '../run/signal.js';
import type { KeyPath } from '../text/values.js';

const open = new Set<string>();
export const keyOf = (path: KeyPath): string => JSON.stringify(path);

export const folds = {
  changed: new Signal(),
  /** What the form has yet to scroll to. */
  sought: undefined as string | undefined,
  /** The user asked for a setting's form from somewhere else. */
  revealed: new Signal(),

  isOpen: (path: KeyPath): boolean => open.has(keyOf(path)),

  toggle(path: KeyPath): void {
    if (!open.delete(keyOf(path))) open.add(keyOf(path));
    folds.changed.emit();
  },

  /** Unfolds the way to a setting, and folds the rest. */
  reveal(path: KeyPath): void {
    open.clear();
    for (const i of path.keys()) open.add(keyOf(path.slice(0, i + 1)));
    folds.sought = keyOf(path);
    folds.revealed.emit();
    folds.changed.emit();
  },
};

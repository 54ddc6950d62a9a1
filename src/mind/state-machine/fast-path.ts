// The commonest use of a machine is an event that leads from one state to another, where neither does anything but run
// hooks and wait for events. Which way such an event takes, and that nothing follows it, is known from the definition,
// so `send` takes that way without a tick. shortcuts.test.ts holds it to what a tick would do.

import type { Node } from '../runtime/node.js';
import { mark, RUNNING } from '../runtime/slots.js';
import { Machine } from './machine.js';
import type { State } from './state.js';
import type { Way } from './transition.js';

export interface Shortcut {
  readonly event: string;
  readonly way: Way;
  /** The same state's next shortcut. */
  readonly other: Shortcut | undefined;
}

function awaitsEvents({ isResting, before }: State): boolean {
  return isResting && before.every(({ event }) => event !== undefined);
}

function shortcutsFrom(state: State): Shortcut | undefined {
  const seen = new Set<string>();
  let other: Shortcut | undefined;
  for (const { event = '', guard, way } of awaitsEvents(state) ? state.before : []) {
    if (!seen.has(event) && !guard && way && awaitsEvents(way.to)) other = { event, way, other };
    seen.add(event);
  }
  return other;
}

/** The first shortcut of each state of a root machine, at the index of the mark that says that it is current. */
export function findShortcuts(root: Node): (Shortcut | undefined)[] {
  if (!(root instanceof Machine)) return [];
  const table = Array.from<Shortcut | undefined>({ length: mark(RUNNING, root.states.length) });
  for (const state of root.states) table[mark(RUNNING, state.index)] = shortcutsFrom(state);
  return table.some(Boolean) ? table : [];
}

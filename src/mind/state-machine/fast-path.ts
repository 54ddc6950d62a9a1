// The commonest use of a machine is an event that leads from one state to another, where neither does anything but run
// hooks and wait for events. Which way such an event takes, and that nothing follows it, is known from the definition,
// so `send` takes that way without a tick. shortcuts.test.ts holds it to what a tick would do.

import type { MindNode } from '../runtime/node.js';
import { packStatus, RUNNING } from '../runtime/slots.js';
import { MachineNode } from './machine.js';
import type { StateNode } from './state.js';
import type { CompiledTransition } from './transition.js';

export interface FastPath {
  readonly event: string;
  readonly transition: CompiledTransition;
  /** The same state's next shortcut. */
  readonly next: FastPath | undefined;
}

function awaitsEvents({ isPassive, before }: StateNode): boolean {
  return isPassive && before.every(({ event }) => event !== undefined);
}

function fastPathsFrom(state: StateNode): FastPath | undefined {
  const seen = new Set<string>();
  let next: FastPath | undefined;
  for (const { event = '', guard, transition } of awaitsEvents(state) ? state.before : []) {
    if (!seen.has(event) && !guard && transition && awaitsEvents(transition.to)) next = { event, transition, next };
    seen.add(event);
  }
  return next;
}

/** The first shortcut of each state of a root machine, at the index of the mark that says that it is current. */
export function findFastPaths(root: MindNode): (FastPath | undefined)[] {
  if (!(root instanceof MachineNode)) return [];
  const table = Array.from<FastPath | undefined>({ length: packStatus(RUNNING, root.states.length) });
  for (const state of root.states) table[packStatus(RUNNING, state.index)] = fastPathsFrom(state);
  return table.some(Boolean) ? table : [];
}

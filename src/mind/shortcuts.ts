// A fast lane for the commonest use of a machine: an event that leads from one state to another, where neither does
// anything but run hooks and wait for events. All that `Machine.tick` would work out is worked out once, here, so
// what is left is two or three calls and a few stores. It must leave memory exactly as the long way would, at every
// point where a hook could throw or look; shortcuts.test.ts holds it to that.
import type { Call } from './call.js';
import { Machine } from './machine.js';
import { type Memory, mark, RUNNING, SUCCESS } from './memory.js';
import type { Node } from './node.js';
import type { Run } from './run.js';
import type { State, Way } from './state.js';

const LEAVING = SUCCESS - RUNNING;

export class Shortcut {
  readonly event: string;
  /** The same state's next shortcut. */
  readonly other: Shortcut | undefined;
  /** Slots: the marks of the two states and of the machine, and the machine's own. */
  readonly from: number = 0;
  private readonly to: number = 0;
  private readonly machine: number = 0;
  private readonly hops: number = 0;
  private readonly since: number = 0;
  private readonly toMark: number = 0;
  private readonly machineMark: number = 0;
  private readonly exit: Call | undefined;
  private readonly effect: Call | undefined;
  private readonly enter: Call | undefined;

  constructor(machine: Machine, event: string, { from, to, index, effect }: Way, other: Shortcut | undefined) {
    this.event = event;
    this.other = other;
    this.from = from.slot;
    this.to = to.slot;
    this.machine = machine.slot;
    this.hops = machine.hops;
    this.since = to.since;
    this.toMark = mark(RUNNING, index);
    this.machineMark = mark(RUNNING, to.index);
    this.exit = from.onExit;
    this.effect = effect;
    this.enter = to.onEnter;
  }

  take(memory: Memory, agent: unknown, run: Run, now: number): void {
    const { exit, effect, enter } = this;
    run.resumed = false;
    memory[this.from] += LEAVING;
    if (exit !== undefined) exit.ask(agent, run);
    if (effect !== undefined) effect.ask(agent, run);
    memory[this.hops] = 1;
    memory[this.machine] = this.machineMark;
    memory[this.since] = now;
    memory[this.to] = this.toMark;
    if (enter !== undefined) enter.ask(agent, run);
  }
}

function isResting({ body, end, before, after, timers }: State): boolean {
  return !body && !end && after.length + timers.length === 0 && before.every(({ event }) => event !== undefined);
}

function shortcutsFrom(machine: Machine, state: State): Shortcut | undefined {
  const seen = new Set<string>();
  let first: Shortcut | undefined;
  for (const { event = '', guard, way } of isResting(state) ? state.before : []) {
    if (!seen.has(event) && !guard && way && isResting(way.to)) first = new Shortcut(machine, event, way, first);
    seen.add(event);
  }
  return first;
}

/** The first shortcut of each state of a root machine, at the index of the mark that says that it is current. */
export function findShortcuts(root: Node): (Shortcut | undefined)[] {
  if (!(root instanceof Machine)) return [];
  const table = Array.from<Shortcut | undefined>({ length: mark(RUNNING, root.states.length) });
  for (const state of root.states) table[mark(RUNNING, state.index)] = shortcutsFrom(root, state);
  return table.some(Boolean) ? table : [];
}

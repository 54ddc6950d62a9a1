// An agent's whole place in a mind is one flat list of numbers, laid out when the definition is compiled.
//
// Every node owns a mark, which packs its latest status with what it last chose, and may own more slots for timers,
// counts and scores. Marks outlive the run that made them, so they are also the record from which a Why is built.
// Every slot has a name, and so has everything that it can choose; that is all that saving needs to know.
//
// Engines fold a module's own constants into its code, but load and check an imported one at each use. So the hottest
// modules import this one whole, and copy what they need from it. For a like reason they compare a flag with true or
// false, since testing its truth means ruling out every other kind of value.

export type AgentMemory = number[];

/** The slots that come before the nodes': when the mind next needs a tick, and when it last had one. */
export const WAKE = 0;
export const LAST_TICK = 1;
/** The mark of the root. */
export const ROOT = 2;

export const IDLE = 0;
export const RUNNING = 1;
export const SUCCESS = 2;
export const FAILURE = 3;
export const INTERRUPTED = 4;

export const STATUS_NAMES = ['idle', 'running', 'success', 'failure', 'interrupted'] as const;

export const NO_CHOICE = -1;

export function packStatus(status: number, choice: number): number {
  return status | ((choice + 1) << 3);
}

export function statusOf(packed: number): number {
  return packed & 7;
}

export function isRunning(packed: number): boolean {
  return (packed & 7) === RUNNING;
}

export function choiceOf(packed: number): number {
  return (packed >> 3) - 1;
}

export interface Slot {
  /** The node's path, then `#`, then the node's kind for its mark or else what the slot holds. */
  readonly name: string;
  /** For a slot in the form of a mark: the names of what it can choose. */
  readonly choices?: () => readonly string[];
  /** What a fresh memory holds, if not 0. */
  readonly blank?: number;
}

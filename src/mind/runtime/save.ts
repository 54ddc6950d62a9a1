// A save names each slot once, then lists each agent's numbers. Restoring matches slots and choices by name, so the
// definition may have been edited in between.
import { DenizenError } from '../../core/errors.js';
import { openSave, type Save, type SaveChange, type SaveFormat, sealSave } from '../../core/save.js';
import type { Compiled } from '../compile/compile.js';
import {
  choiceOf,
  IDLE,
  INTERRUPTED,
  LAST_TICK,
  type Memory,
  mark,
  NO_CHOICE,
  RUNNING,
  statusOf,
  WAKE,
} from './slots.js';

/** The places of one or more agents in a mind, as JSON data. Only `restore` and `restoreAll` should read it. */
export interface MindSave extends Save<'mind'> {}

interface Body {
  /** A digest of the definition's wording, which tells whether its timers may have been tuned. */
  readonly edition: number;
  /** Each slot's name; for a mark, a list of its name and then its choices. */
  readonly slots: readonly (string | readonly string[])[];
  /** JSON has no infinities, so they are written as "+" and "-". */
  readonly agents: readonly (readonly (number | '+' | '-')[])[];
}

export interface Restored {
  readonly memories: Memory[];
  /** For each agent, the paths of what it was doing that the definition no longer has. */
  readonly lost: string[][];
}

const FORMAT: SaveFormat<'mind'> = { kind: 'mind', migrations: [] };

function damaged(fault: string): never {
  throw new DenizenError('bad-save', `This mind's save is damaged: ${fault}.`);
}

function editionOf({ nodes, calls }: Compiled): number {
  const wording = [...nodes.map(({ place }) => place.path), ...calls.map(({ call }) => call.label)].join('\n');
  let digest = 0;
  for (let i = 0; i < wording.length; i++) digest = (Math.imul(digest, 31) + wording.charCodeAt(i)) | 0;
  return digest;
}

export function saveMemories(compiled: Compiled, memories: readonly Memory[]): MindSave {
  return sealSave<'mind', Body>(FORMAT, {
    edition: editionOf(compiled),
    slots: compiled.slots.map(({ name, choices }) => (choices ? [name, ...choices()] : name)),
    agents: memories.map((memory) =>
      memory.map((value) => (value === Infinity ? '+' : value === -Infinity ? '-' : value + 0)),
    ),
  });
}

/** Where one saved slot goes, and for a mark what each of its choices has become. */
interface Move {
  readonly name: string;
  readonly to: number | undefined;
  readonly choices: readonly number[] | undefined;
}

function readMoves({ slots }: Compiled, saved: unknown): Move[] {
  if (!Array.isArray(saved) || saved[WAKE] !== 'wake' || saved[LAST_TICK] !== 'time') damaged('it lists no slots');
  const indexes = new Map(slots.map(({ name }, index) => [name, index]));
  return Array.from(saved, (entry: unknown) => {
    const words: unknown[] = Array.isArray(entry) ? Array.from(entry) : [entry];
    if (words.length === 0 || words.some((word) => typeof word !== 'string')) damaged('a slot has no name');
    const [name, ...before] = words as string[];
    const to = indexes.get(name);
    const now = to === undefined ? undefined : slots[to].choices?.();
    if (to !== undefined && Array.isArray(entry) !== (now !== undefined)) damaged(`${name} is of the wrong sort`);
    const places = new Map(now?.map((choice, index) => [choice, index]));
    return {
      name,
      to,
      choices: Array.isArray(entry) ? before.map((choice) => places.get(choice) ?? NO_CHOICE) : undefined,
    };
  });
}

function readValue(saved: unknown, { name, choices }: Move): number {
  const value = saved === '+' ? Infinity : saved === '-' ? -Infinity : saved;
  if (typeof value !== 'number' || Number.isNaN(value)) damaged(`${name} is not a number`);
  if (!choices) return value;
  const choice = choiceOf(value);
  if (value !== (value | 0) || value < 0 || statusOf(value) > INTERRUPTED || choice >= choices.length) {
    damaged(`${name} is out of range`);
  }
  return mark(statusOf(value), choice === NO_CHOICE ? NO_CHOICE : choices[choice]);
}

/** A node can be running only inside a parent that is, and a state only if it is its machine's current one. */
function dropStrays({ nodes }: Compiled, memory: Memory, lost: string[]): void {
  for (const node of nodes) {
    const { parent, kind, path } = node.place;
    if (!parent || !node.isRunning(memory)) continue;
    if (parent.isRunning(memory) && (kind !== 'state' || parent.chosen(memory) === node)) continue;
    memory[node.slot] = IDLE;
    lost.push(path);
  }
}

export function restoreMemories(compiled: Compiled, blank: Memory, save: unknown): Restored {
  const { edition, slots, agents } = openSave(FORMAT, save);
  const moves = readMoves(compiled, slots);
  if (!Array.isArray(agents)) damaged('it lists no agents');
  const edited = edition !== editionOf(compiled);
  const restored: Restored = { memories: [], lost: [] };
  for (const values of agents) {
    if (!Array.isArray(values) || values.length !== moves.length) damaged('an agent has the wrong number of slots');
    const memory = blank.slice();
    const lost: string[] = [];
    for (let i = 0; i < moves.length; i++) {
      const { name, to, choices } = moves[i];
      const value = readValue(values[i], moves[i]);
      if (to !== undefined) memory[to] = value;
      else if (choices && statusOf(value) === RUNNING) lost.push(name.slice(0, name.indexOf('#')));
    }
    if (!Number.isFinite(memory[LAST_TICK])) damaged('its time is not finite');
    dropStrays(compiled, memory, lost);
    if (edited || lost.length > 0) memory[WAKE] = Math.min(memory[WAKE], memory[LAST_TICK]);
    restored.memories.push(memory);
    restored.lost.push(lost.filter((path) => !lost.some((other) => path.startsWith(`${other}/`))));
  }
  return restored;
}

export function changesFrom(lost: readonly string[]): SaveChange[] {
  return lost.map((id) => ({ change: 'reset', what: 'node', id }));
}

// A save names each slot once, then lists each agent's numbers. Restoring matches slots and choices by name, so the
// definition may have been edited in between.
import { DenizenError } from '../../core/errors.js';
import { openSave, type Save, type SaveChange, type SaveFormat, sealSave } from '../../core/save.js';
import type { CompiledDefinition } from '../compile/compile.js';
import {
  type AgentMemory,
  choiceOf,
  IDLE,
  INTERRUPTED,
  LAST_TICK,
  NO_CHOICE,
  packStatus,
  RUNNING,
  statusOf,
  WAKE,
} from './slots.js';

/** The places of one or more agents in a mind, as JSON data. Only `restore` and `restoreAll` should read it. */
export interface MindSave extends Save<'mind'> {}

interface MindSaveBody {
  /** A digest of the definition's wording, which tells whether its timers may have been tuned. */
  readonly edition: number;
  /** Each slot's name; for a mark, a list of its name and then its choices. */
  readonly slots: readonly (string | readonly string[])[];
  /** JSON has no infinities, so they are written as "+" and "-". */
  readonly agents: readonly (readonly (number | '+' | '-')[])[];
}

export interface RestoredMemories {
  readonly memories: AgentMemory[];
  /** For each agent, the paths of what it was doing that the definition no longer has. */
  readonly lost: string[][];
}

const FORMAT: SaveFormat<'mind'> = { kind: 'mind', migrations: [] };

function damaged(fault: string): never {
  throw new DenizenError('bad-save', `This mind's save is damaged: ${fault}.`);
}

function editionOf({ nodes, calls }: CompiledDefinition): number {
  const wording = [...nodes.map(({ info }) => info.path), ...calls.map(({ call }) => call.label)].join('\n');
  let digest = 0;
  for (let i = 0; i < wording.length; i++) digest = (Math.imul(digest, 31) + wording.charCodeAt(i)) | 0;
  return digest;
}

export function saveMemories(compiled: CompiledDefinition, memories: readonly AgentMemory[]): MindSave {
  return sealSave<'mind', MindSaveBody>(FORMAT, {
    edition: editionOf(compiled),
    slots: compiled.slots.map(({ name, choices }) => (choices ? [name, ...choices()] : name)),
    agents: memories.map((memory) =>
      memory.map((value) => (value === Infinity ? '+' : value === -Infinity ? '-' : value + 0)),
    ),
  });
}

/** Where one saved slot goes, and for a mark what each of its choices has become. */
interface SlotMapping {
  readonly name: string;
  readonly to: number | undefined;
  readonly choices: readonly number[] | undefined;
}

function mapSlots({ slots }: CompiledDefinition, saved: unknown): SlotMapping[] {
  if (!Array.isArray(saved) || saved[WAKE] !== 'wake' || saved[LAST_TICK] !== 'time') damaged('it lists no slots');
  const indexes = new Map(slots.map(({ name }, index) => [name, index]));
  return Array.from(saved, (entry: unknown) => {
    const words: unknown[] = Array.isArray(entry) ? Array.from(entry) : [entry];
    if (words.length === 0 || words.some((word) => typeof word !== 'string')) damaged('a slot has no name');
    const [name, ...before] = words as string[];
    const to = indexes.get(name);
    const now = to === undefined ? undefined : slots[to].choices?.();
    if (to !== undefined && Array.isArray(entry) !== (now !== undefined)) damaged(`${name} is of the wrong sort`);
    const choiceIndexes = new Map(now?.map((choice, index) => [choice, index]));
    return {
      name,
      to,
      choices: Array.isArray(entry) ? before.map((choice) => choiceIndexes.get(choice) ?? NO_CHOICE) : undefined,
    };
  });
}

function readValue(saved: unknown, { name, choices }: SlotMapping): number {
  const value = typeof saved === 'number' ? saved : saved === '+' ? Infinity : saved === '-' ? -Infinity : Number.NaN;
  if (Number.isNaN(value)) damaged(`${name} is not a number`);
  if (!choices) return value;
  const choice = choiceOf(value);
  if (value !== (value | 0) || value < 0 || statusOf(value) > INTERRUPTED || choice >= choices.length) {
    damaged(`${name} is out of range`);
  }
  return packStatus(statusOf(value), choice === NO_CHOICE ? NO_CHOICE : choices[choice]);
}

/** A node can be running only inside a parent that is, and a state only if it is its machine's current one. */
function dropOrphans({ nodes }: CompiledDefinition, memory: AgentMemory, lost: string[]): void {
  for (const node of nodes) {
    const { parent, kind, path } = node.info;
    if (!parent || !node.isRunning(memory)) continue;
    if (parent.isRunning(memory) && (kind !== 'state' || parent.chosen(memory) === node)) continue;
    memory[node.slot] = IDLE;
    lost.push(path);
  }
}

export function restoreMemories(compiled: CompiledDefinition, blank: AgentMemory, save: unknown): RestoredMemories {
  const { edition, slots, agents } = openSave(FORMAT, save);
  const mappings = mapSlots(compiled, slots);
  if (!Array.isArray(agents)) damaged('it lists no agents');
  const edited = edition !== editionOf(compiled);
  const restored: RestoredMemories = { memories: [], lost: [] };
  for (const values of agents) {
    if (!Array.isArray(values) || values.length !== mappings.length) damaged('an agent has the wrong number of slots');
    const memory = blank.slice();
    const lost: string[] = [];
    for (let i = 0; i < mappings.length; i++) {
      const { name, to, choices } = mappings[i];
      const value = readValue(values[i], mappings[i]);
      if (to !== undefined) memory[to] = value;
      else if (choices && statusOf(value) === RUNNING) lost.push(name.slice(0, name.indexOf('#')));
    }
    if (!Number.isFinite(memory[LAST_TICK])) damaged('its time is not finite');
    dropOrphans(compiled, memory, lost);
    if (edited || lost.length > 0) memory[WAKE] = Math.min(memory[WAKE], memory[LAST_TICK]);
    restored.memories.push(memory);
    restored.lost.push(lost.filter((path) => !lost.some((other) => path.startsWith(`${other}/`))));
  }
  return restored;
}

export function changesFrom(lost: readonly string[]): SaveChange[] {
  return lost.map((id) => ({ change: 'reset', what: 'node', id }));
}

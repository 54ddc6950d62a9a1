// Brains' memory as JSON.
import * as z from 'zod/mini';
import { compareIds } from '../../../core/data.js';
import { DenizenError } from '../../../core/errors.js';
import type { SaveChange } from '../../../core/save.js';
import type { Point } from '../../../nav/grid/types.js';
import { between, cell, whole } from '../../../schema/fields.js';
import type { BrainRegistry } from '../library/registry.js';
import { type BrainMemory, createMemory } from './memory.js';

const weighed = z.array(
  z.strictObject({
    name: z.string(),
    terms: z.array(z.tuple([z.string(), z.number(), z.number()])),
    ruledOut: z.optional(z.string()),
  }),
);
const note = z.strictObject({
  deed: z.string(),
  ordered: z.boolean(),
  options: weighed,
  plans: weighed,
});

export const memorySchema = z.strictObject({
  brains: z.array(
    z.strictObject({
      name: z.string(),
      minds: z.unknown(),
      units: z.array(z.strictObject({ id: z.string(), round: z.number(), waypoint: whole(0), note: z.nullable(note) })),
    }),
  ),
  teams: z.array(
    z.strictObject({
      id: z.string(),
      round: z.number(),
      queue: z.array(z.string()),
      vanguard: z.array(z.string()),
      doctrine: z.nullable(
        z.strictObject({ caution: between(0, 1000), focus: z.nullable(z.string()), variation: whole(0) }),
      ),
      plans: weighed,
      attacked: z.boolean(),
      heldBack: z.boolean(),
      lull: whole(0),
      strain: whole(0),
      leads: z.array(z.strictObject({ id: z.string(), at: cell })),
      search: z.nullable(z.strictObject({ at: cell, until: z.number() })),
    }),
  ),
});

type SavedMemory = z.output<typeof memorySchema>;

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => compareIds(a, b);

type Pair = readonly [x: number, y: number];

function withPair<Place extends { readonly at: Point }>(place: Place): Omit<Place, 'at'> & { at: Pair } {
  return { ...place, at: [place.at.x, place.at.y] };
}

function withPoint<Place extends { readonly at: Pair }>(place: Place): Omit<Place, 'at'> & { at: Point } {
  return { ...place, at: { x: place.at[0], y: place.at[1] } };
}

export function saveMemory(memory: BrainMemory, registry: BrainRegistry): SavedMemory {
  const units = [...memory.units].sort(byKey);
  const brains = [...new Set(units.map(([, { brain }]) => brain))].sort().map((name) => {
    const own = units.filter(([, { brain }]) => brain === name);
    const minds = registry.get(name).mind.saveAll(own.map(([, { mind }]) => mind));
    return { name, minds, units: own.map(([id, { round, waypoint, note }]) => ({ id, round, waypoint, note })) };
  });
  const teams = [...memory.teams].sort(byKey).map(([id, { leads, search, ...team }]) => ({
    id,
    ...team,
    leads: leads.map(withPair),
    search: search && withPair(search),
  }));
  // A copy that shares nothing with the living memory.
  return JSON.parse(JSON.stringify({ brains, teams }));
}

/** A unit whose brain is gone, or has lost the node that it was at, is listed in `changes`. */
export function restoreMemory(saved: SavedMemory, registry: BrainRegistry, changes: SaveChange[]): BrainMemory {
  const memory = createMemory();
  for (const { name, minds, units } of saved.brains) {
    const restored = registry.has(name) ? registry.get(name).mind.restoreAll(minds) : undefined;
    if (restored && restored.length !== units.length) {
      throw new DenizenError('bad-save', `This save is damaged: the minds of "${name}" do not match its units.`);
    }
    for (const [i, { id, ...rest }] of units.entries()) {
      if (!restored || restored[i].changes.length > 0) changes.push({ change: 'reset', what: 'mind', id });
      if (restored) memory.units.set(id, { brain: name, mind: restored[i].state, ...rest });
    }
  }
  for (const { id, leads, search, ...team } of saved.teams) {
    memory.teams.set(id, { ...team, leads: leads.map(withPoint), search: search && withPoint(search) });
  }
  return memory;
}

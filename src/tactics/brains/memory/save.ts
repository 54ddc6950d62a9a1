// Saves and restores the brains' memory. Every field is copied by name, so a field in memory can be renamed freely.
// The keys in the schemas below are the save format: changing one needs a migration, and a new one is optional.
import * as z from 'zod/mini';
import { compareIds } from '../../../core/data.js';
import { DenizenError } from '../../../core/errors.js';
import type { SaveChange } from '../../../core/save.js';
import type { Point } from '../../../nav/grid/types.js';
import { between, cell, whole } from '../../../schema/fields.js';
import type { BrainRegistry } from '../library/registry.js';
import {
  type BrainMemory,
  createMemory,
  type DecisionRecord,
  NO_SEARCH,
  type RecordedOption,
  type SearchMemory,
  type TeamMemory,
  type TeamStrategy,
} from './memory.js';

const optionSchema = z.strictObject({
  name: z.string(),
  terms: z.array(z.tuple([z.string(), z.number(), z.number()])),
  ruledOut: z.optional(z.string()),
});

const recordSchema = z.strictObject({
  deed: z.string(),
  ordered: z.boolean(),
  options: z.array(optionSchema),
  plans: z.array(optionSchema),
  plan: z.optional(z.array(optionSchema)),
});

const turnSchema = z.strictObject({
  unit: z.string(),
  cell: whole(0),
  via: z.nullable(whole(0)),
  action: z.nullable(z.string()),
});

const planningSchema = z.strictObject({
  plan: z.nullable(
    z.strictObject({
      turns: z.array(turnSchema).check(z.minLength(1)),
      options: z.array(optionSchema).check(z.length(2)),
    }),
  ),
  searched: z.array(z.string()),
  expected: z.nullable(z.number()),
  searches: whole(0),
});

const strategySchema = z.strictObject({
  caution: between(0, 1000),
  focus: z.nullable(z.string()),
  variation: whole(0),
});

const teamSchema = z.strictObject({
  id: z.string(),
  round: z.number(),
  queue: z.array(z.string()),
  vanguard: z.array(z.string()),
  doctrine: z.nullable(strategySchema),
  plans: z.array(optionSchema),
  planning: z.optional(planningSchema),
  attacked: z.boolean(),
  heldBack: z.boolean(),
  lull: whole(0),
  strain: whole(0),
  health: z.optional(z.number()),
  struck: z.optional(z.boolean()),
  fought: z.optional(z.boolean()),
  quiet: z.optional(whole(0)),
  leads: z.array(
    z.strictObject({
      id: z.string(),
      at: cell,
      round: z.optional(z.number()),
      reach: z.optional(z.number()),
      damage: z.optional(z.number()),
    }),
  ),
  search: z.nullable(z.strictObject({ at: cell, until: z.number() })),
});

export const memorySchema = z.strictObject({
  brains: z.array(
    z.strictObject({
      name: z.string(),
      minds: z.unknown(),
      units: z.array(
        z.strictObject({
          id: z.string(),
          round: z.number(),
          waypoint: whole(0),
          setups: z.optional(z.boolean()),
          note: z.nullable(recordSchema),
        }),
      ),
    }),
  ),
  teams: z.array(teamSchema),
});

type SavedOption = z.output<typeof optionSchema>;
type SavedRecord = z.output<typeof recordSchema>;
type SavedTeam = z.output<typeof teamSchema>;
type SavedMemory = z.output<typeof memorySchema>;

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => compareIds(a, b);
const savePoint = ({ x, y }: Point): [number, number] => [x, y];
const restorePoint = ([x, y]: readonly [number, number]): Point => ({ x, y });

/** An option has the same fields in memory and in a save, so this serves both directions. */
function copyOption({ name, terms, ruledOut }: RecordedOption): SavedOption {
  // Adding 0 turns -0 into 0, as JSON would.
  const copy: SavedOption = { name, terms: terms.map(([term, amount, weight]) => [term, amount + 0, weight + 0]) };
  if (ruledOut !== undefined) copy.ruledOut = ruledOut;
  return copy;
}

/** A strategy, too, has the same fields in both. */
function copyStrategy({ caution, focus, variation }: TeamStrategy): z.output<typeof strategySchema> {
  return { caution, focus, variation };
}

/** So has what a team's searches have settled. */
function copyPlanning({ plan, searched, expected, searches }: SearchMemory): z.output<typeof planningSchema> {
  return {
    plan: plan && {
      turns: plan.turns.map(({ unit, cell, via, action }) => ({ unit, cell, via, action })),
      options: plan.options.map(copyOption),
    },
    searched: [...searched],
    expected,
    searches,
  };
}

function saveRecord(record: DecisionRecord): SavedRecord {
  return {
    deed: record.description,
    ordered: record.ordered,
    options: record.options.map(copyOption),
    plans: record.plans.map(copyOption),
    ...(record.plan.length > 0 && { plan: record.plan.map(copyOption) }),
  };
}

function restoreRecord(saved: SavedRecord): DecisionRecord {
  return {
    description: saved.deed,
    ordered: saved.ordered,
    options: saved.options.map(copyOption),
    plans: saved.plans.map(copyOption),
    plan: saved.plan?.map(copyOption) ?? [],
  };
}

function saveTeam(id: string, team: TeamMemory): SavedTeam {
  return {
    id,
    round: team.round,
    queue: [...team.queue],
    vanguard: [...team.actFirst],
    doctrine: team.strategy && copyStrategy(team.strategy),
    plans: team.plans.map(copyOption),
    ...(team.planning.searches > 0 && { planning: copyPlanning(team.planning) }),
    attacked: team.attacked,
    heldBack: team.heldBack,
    lull: team.recentStalls,
    strain: team.totalStalls,
    health: team.health,
    struck: team.wasStruck,
    fought: team.hasFought,
    quiet: team.quietRounds,
    leads: team.lastSeen.map(({ id, at, round, reach, damage }) => ({ id, at: savePoint(at), round, reach, damage })),
    search: team.search && { at: savePoint(team.search.at), until: team.search.until },
  };
}

function restoreTeam(saved: SavedTeam): TeamMemory {
  return {
    round: saved.round,
    queue: [...saved.queue],
    actFirst: [...saved.vanguard],
    strategy: saved.doctrine && copyStrategy(saved.doctrine),
    plans: saved.plans.map(copyOption),
    planning: saved.planning ? copyPlanning(saved.planning) : NO_SEARCH,
    attacked: saved.attacked,
    heldBack: saved.heldBack,
    recentStalls: saved.lull,
    totalStalls: saved.strain,
    health: saved.health ?? 0,
    wasStruck: saved.struck ?? false,
    hasFought: saved.fought ?? true,
    quietRounds: saved.quiet ?? 0,
    lastSeen: saved.leads.map(({ id, at, round = 0, reach = 0, damage = 0 }) => ({
      id,
      at: restorePoint(at),
      round,
      reach,
      damage,
    })),
    search: saved.search && { at: restorePoint(saved.search.at), until: saved.search.until },
  };
}

/** Returns JSON data that shares no object with the memory. Units are grouped by brain, and sorted by id. */
export function saveMemory(memory: BrainMemory, registry: BrainRegistry): SavedMemory {
  const units = [...memory.units].sort(byKey);
  const brains = [...new Set(units.map(([, { brain }]) => brain))].sort().map((name) => {
    const own = units.filter(([, { brain }]) => brain === name);
    return {
      name,
      minds: registry.get(name).mind.saveAll(own.map(([, { mind }]) => mind)),
      units: own.map(([id, { round, waypoint, hasSetups, record }]) => ({
        id,
        round,
        waypoint,
        ...(hasSetups && { setups: true }),
        note: record && saveRecord(record),
      })),
    };
  });
  return { brains, teams: [...memory.teams].sort(byKey).map(([id, team]) => saveTeam(id, team)) };
}

/** Adds to `changes` each unit whose brain no longer exists, or no longer has the node that the unit was at. */
export function restoreMemory(saved: SavedMemory, registry: BrainRegistry, changes: SaveChange[]): BrainMemory {
  const memory = createMemory();
  for (const { name, minds, units } of saved.brains) {
    const restored = registry.has(name) ? registry.get(name).mind.restoreAll(minds) : undefined;
    if (restored && restored.length !== units.length) {
      throw new DenizenError('bad-save', `This save is damaged: the minds of "${name}" do not match its units.`);
    }
    for (const [i, { id, round, waypoint, setups = false, note }] of units.entries()) {
      if (!restored || restored[i].changes.length > 0) changes.push({ change: 'reset', what: 'mind', id });
      if (!restored) continue;
      memory.units.set(id, {
        brain: name,
        mind: restored[i].state,
        round,
        waypoint,
        hasSetups: setups,
        record: note && restoreRecord(note),
      });
    }
  }
  for (const team of saved.teams) memory.teams.set(team.id, restoreTeam(team));
  return memory;
}

// A battle's state as JSON.
import * as z from 'zod/mini';
import { compareIds } from '../../core/data.js';
import type { SaveFormat } from '../../core/save.js';
import type { Point } from '../../nav/grid/types.js';
import { between, cell, id, whole } from '../../schema/fields.js';
import { memorySchema } from '../brains/memory/save.js';
import { byId } from './fighter.js';
import { castOf } from './soundness.js';
import type { State } from './state.js';

export const FORMAT: SaveFormat<'battle'> = { kind: 'battle', migrations: [] };

const amount = z.number().check(z.gte(0));
const savedUnit = z.strictObject({
  id,
  team: id,
  at: cell,
  hp: amount,
  /** Only if the host has given it another than its own. */
  brain: z.nullable(z.string()),
  energy: amount,
  abilities: z.array(z.strictObject({ name: id, wait: whole(0), used: whole(0) })),
  effects: z.array(z.strictObject({ name: id, rounds: whole(1), shield: amount, fresh: z.boolean() })),
  asleep: z.boolean(),
  moved: z.boolean(),
  left: z.boolean(),
  /** Only if the host added it. */
  settings: z.optional(z.unknown()),
});

const savedState = z.strictObject({
  round: whole(1, 1e15),
  begun: z.boolean(),
  phase: id,
  ready: z.array(id),
  winner: z.nullable(id),
  ending: z.nullable(z.enum(['rout', 'leader', 'seize', 'defend', 'escort', 'survive', 'draw'])),
  units: z.array(savedUnit),
  terrain: z.array(z.strictObject({ at: cell, to: z.string() })),
  controls: z.array(z.strictObject({ team: id, brain: z.string() })),
  sightings: z.array(z.strictObject({ side: id, id, at: cell, round: whole(1) })),
});

export const saveSchema = z.strictObject({
  seed: z.int(),
  world: z.unknown(),
  dice: z.tuple([z.int32(), z.int32()]),
  /** Only if the host has changed it. */
  difficulty: z.nullable(between(0, 1)),
  state: savedState,
  memory: memorySchema,
});

export type SavedState = z.output<typeof savedState>;
export type SavedUnit = z.output<typeof savedUnit>;

const cellOf = ({ x, y }: Point): [number, number] => [x, y];

export function saveState(state: State): SavedState {
  const { round, begun, winner, ending, stage, land } = state;
  const cast = new Set(castOf(stage.world).map(({ settings }) => settings));
  const units = [...state.units, ...state.gone].sort(byId).map((unit) => {
    const { id, team, hp, energy, asleep, moved, left, settings } = unit;
    return {
      ...{ id, team, at: cellOf(unit.at), hp, brain: unit.brain === settings.brain ? null : unit.brain, energy },
      abilities: unit.skills.map(({ name, wait, used }) => ({ name, wait, used })),
      effects: unit.conditions.map(({ name, rounds, shield, fresh }) => ({ name, rounds, shield, fresh })),
      ...{ asleep, moved, left, ...(!cast.has(settings) && { settings }) },
    };
  });
  return {
    ...{ round, begun, phase: stage.world.teams[state.phase], ready: [...state.ready], winner, ending, units },
    terrain: [...land.edits].sort(([a], [b]) => a - b).map(([at, to]) => ({ at: cellOf(stage.arena.point(at)), to })),
    controls: [...state.controls].map(([team, brain]) => ({ team, brain })).sort((a, b) => compareIds(a.team, b.team)),
    sightings: state.sightings.map(({ side, id, at, round }) => ({ side, id, at: cellOf(at), round })),
  };
}

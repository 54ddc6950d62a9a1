// The format of a battle's save.

import * as z from 'zod/mini';
import type { SaveFormat } from '../../../core/save.js';
import { between, cell, id, whole } from '../../../schema/fields.js';
import { memorySchema } from '../../brains/memory/save.js';
import { commandSchema } from '../commands.js';

export const FORMAT: SaveFormat<'battle'> = { kind: 'battle', migrations: [(body) => ({ ...body, waiting: [] })] };

const amount = z.number().check(z.gte(0));
const savedUnit = z.strictObject({
  id,
  team: id,
  at: cell,
  hp: amount,
  /** Null unless the host has changed the unit's brain. */
  brain: z.nullable(z.string()),
  energy: amount,
  abilities: z.array(z.strictObject({ name: id, wait: whole(0), used: whole(0) })),
  effects: z.array(z.strictObject({ name: id, rounds: whole(1), shield: amount, fresh: z.boolean() })),
  asleep: z.boolean(),
  moved: z.boolean(),
  left: z.boolean(),
  /** Present only for a unit that the host added. */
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
  /** Null unless the host has changed it. */
  difficulty: z.nullable(between(0, 1)),
  state: savedState,
  /** The commands that listeners had given, and that were yet to be carried out. */
  waiting: z.array(z.strictObject({ command: commandSchema, from: z.optional(z.string()) })),
  memory: memorySchema,
});

export type SavedBattleState = z.output<typeof savedState>;
export type SavedUnit = z.output<typeof savedUnit>;

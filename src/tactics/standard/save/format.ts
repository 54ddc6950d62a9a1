// The format of a battle's save.

import * as z from 'zod/mini';
import { isRecord } from '../../../core/data.js';
import type { Migration, SaveFormat } from '../../../core/save.js';
import { between, cell, id, whole } from '../../../schema/fields.js';
import { memorySchema } from '../../brains/memory/save.js';
import { commandSchema } from '../commands.js';

/** Version 2 added waiting commands, chests, doors in fog, and scripts on a condition. */
const toVersion2: Migration = (body) => ({
  ...body,
  waiting: [],
  state: isRecord(body.state) ? { ...body.state, opened: [], fired: [], unnoticed: [] } : body.state,
});

export const FORMAT: SaveFormat<'battle'> = { kind: 'battle', migrations: [toVersion2] };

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
  /** Present only for a unit that the host added, or that was summoned. */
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
  opened: z.array(id),
  fired: z.array(id),
  unnoticed: z.array(z.strictObject({ side: id, at: cell, door: z.nullable(z.string()), chest: z.nullable(id) })),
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

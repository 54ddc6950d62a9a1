// A host's commands: their shape, who may give them, and what they do.

import * as z from 'zod/mini';
import { isRecord } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { hint } from '../../core/spelling.js';
import { checkDocument } from '../../schema/check.js';
import { between, id } from '../../schema/fields.js';
import { formatCell } from '../arena.js';
import type { BattleCommand, Orders } from '../battle-types.js';
import type { BrainRegistry } from '../brains/library/registry.js';
import { ACTION_SCHEMAS } from './actions/list.js';
import { pointSchema } from './actions/targeting.js';
import { Inheritance } from './classes.js';
import type { UnitSettings } from './settings.js';
import { unitSchema } from './settings.js';
import { arrive, changeTerrain, defect, leave, setHealth, wake } from './state/changes.js';
import type { Draft } from './state/draft.js';
import type { Fighter } from './state/fighter.js';
import type { BattleState } from './state/state.js';
import { checkNotOver, checkTeam, findUnit, refuse, unitOf } from './state/state.js';
import { endTurn, takeTurn } from './turns/turn.js';
import { unitProblems } from './validate-world.js';

const name = z.string();
const step = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('move'), path: z.array(pointSchema) }),
  ...ACTION_SCHEMAS,
]);
const orders = { unit: name, steps: z.array(step), partial: z.optional(z.boolean()) };
const ordersSchema = z.strictObject(orders);
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), ...orders }),
  z.strictObject({ type: z.literal('endPhase') }),
  z.strictObject({ type: z.literal('control'), team: name, brain: z.nullable(name) }),
  z.strictObject({ type: z.literal('setBrain'), unit: name, brain: z.nullable(name) }),
  z.strictObject({ type: z.literal('setDifficulty'), difficulty: between(0, 1) }),
  z.strictObject({ type: z.literal('setHp'), unit: name, hp: z.number().check(z.gte(0)) }),
  z.strictObject({ type: z.literal('addUnit'), unit: id, settings: z.unknown() }),
  z.strictObject({ type: z.literal('removeUnit'), unit: name }),
  z.strictObject({ type: z.literal('setTeam'), unit: name, team: name }),
  z.strictObject({ type: z.literal('setTerrain'), at: pointSchema, to: name }),
  z.strictObject({ type: z.literal('wake'), group: name }),
]);
/** The settings are checked inside a document that also holds the teams, abilities and classes that they may name. */
const addedUnitSchema = z.object({ settings: unitSchema });

/** Checks a command's shape, and returns a copy. */
export function readCommand(command: unknown): BattleCommand {
  return checkDocument('illegal-command', commandSchema, command) as BattleCommand;
}

/** Checks the shape of orders, and returns a copy without a decision's other fields. */
export function readOrders(given: unknown): Orders {
  const picked = isRecord(given) ? { unit: given.unit, steps: given.steps, partial: given.partial } : given;
  return checkDocument('illegal-command', ordersSchema, picked);
}

/** Refuses a command that a team's client may not give. The message reveals nothing about other teams' units. */
export function checkSender(state: BattleState, command: BattleCommand, team: string): void {
  checkNotOver(state);
  if (command.type !== 'act' && command.type !== 'endPhase')
    refuse(`Only the host may give the command ${command.type}.`);
  if (state.setup.world.teams[state.phase] !== team) refuse(`It is not the phase of ${team}.`);
  if (command.type === 'endPhase') return;
  const unit = findUnit(state, command.unit);
  if (unit?.team !== team || unit.brain !== 'player') refuse(`That is no unit that the player of ${team} commands.`);
}

/** Checks the settings of a unit that the host adds. */
export function readSettings(state: BattleState, given: unknown): UnitSettings {
  const { teams, abilities, classes } = state.setup.world;
  const settings = new Inheritance(classes).fill(given, ['settings']);
  return checkDocument('illegal-command', addedUnitSchema, { settings, teams, abilities, classes }, (checked) => [
    ...unitProblems(state, checked.settings, ['settings']),
  ]).settings;
}

function addUnit(draft: Draft, library: BrainRegistry, id: string, given: unknown): void {
  const { state } = draft;
  const settings = readSettings(state, given);
  library.get(settings.brain);
  if (findUnit(state, id) || state.gone.some((unit) => unit.id === id)) refuse(`The id ${id} is taken.`);
  if (state.units.length >= LIMITS.units) {
    throw new DenizenError('over-limit', `A battle may have at most ${LIMITS.units} units.`);
  }
  if (!arrive(draft, id, settings)) refuse(`There is no room on the board for ${id}.`);
}

function wakeGroup(draft: Draft, group: string): void {
  const groups = new Set([...draft.state.units, ...draft.state.gone].flatMap(({ settings }) => settings.group ?? []));
  if (!groups.has(group))
    throw new DenizenError('unknown-id', `There is no group named "${group}".${hint(group, groups)}`);
  wake(draft, group);
}

/** Carries out a command on a draft, which the caller drops if this throws. An `act` must have passed `checkOrders`. */
export function runCommand(
  draft: Draft,
  library: BrainRegistry,
  command: Exclude<BattleCommand, { type: 'setDifficulty' }>,
): void {
  const { state } = draft;
  const setBrain = (unit: Fighter, brain: string | null): unknown =>
    draft.put({ ...unit, brain: brain ?? unit.settings.brain });
  if (command.type !== 'control' && command.type !== 'setBrain') checkNotOver(state);
  else if (command.brain !== null) library.get(command.brain);
  switch (command.type) {
    case 'act':
      takeTurn(draft, command);
      return;
    case 'endPhase':
      for (const id of state.ready) if (unitOf(state, id).brain === 'player') endTurn(draft, id);
      return;
    case 'control': {
      const team = checkTeam(state, command.team);
      const others = [...state.controls].filter(([other]) => other !== team);
      state.controls = new Map(command.brain === null ? others : [...others, [team, command.brain]]);
      for (const unit of state.units) if (unit.team === team) setBrain(unit, command.brain);
      return;
    }
    case 'setBrain':
      setBrain(unitOf(state, command.unit), command.brain);
      return;
    case 'setHp':
      setHealth(draft, unitOf(state, command.unit), command.hp);
      break;
    case 'addUnit':
      addUnit(draft, library, command.unit, command.settings);
      break;
    case 'removeUnit':
      leave(draft, unitOf(state, command.unit));
      break;
    case 'setTeam':
      defect(draft, unitOf(state, command.unit), checkTeam(state, command.team));
      break;
    case 'setTerrain':
      if (!state.terrain.grid.contains(command.at.x, command.at.y))
        refuse(`${formatCell(command.at)} is off the board.`);
      if (!state.terrain.terrainFor(command.to)) refuse(`"${command.to}" is not a character of the map's legend.`);
      changeTerrain(draft, [command]);
      break;
    case 'wake':
      wakeGroup(draft, command.group);
  }
  draft.updateSightings();
}

// The settings of a battle's world. Those of abilities are declared in `effects`, and `../schema.ts` joins the two.

import * as z from 'zod/mini';
import { about, between, cell, id, nameOf, table, whole, worldHeader } from '../../schema/fields.js';
import { mapSchema } from '../../schema/map.js';
import { mindSchema } from '../../schema/mind.js';
import { BRAINS } from '../brains/library/built-in.js';

export const MAX_AMOUNT = 1_000_000;
export const amount = between(0, MAX_AMOUNT);
export const percent = between(0, 1000);
export const steps = whole(0, 8192);
const rounds = whole(1, MAX_AMOUNT);
export const range = z.tuple([steps, steps], 'must be the least and most steps, written as [min, max].');
const team = nameOf('team', 'teams');
const brain = nameOf('brain', 'brains', { builtIn: Object.keys(BRAINS), open: true });
const signed = between(-MAX_AMOUNT, MAX_AMOUNT);
const className = nameOf('class', 'classes');
const openedBy = about('The teams that can open it; any if left out.', z.optional(z.array(team).check(z.minLength(1))));
const cells = z.array(cell).check(z.minLength(1));

const terrain = {
  cover: about('Taken off the damage of each attack on a unit that stands here.', z.optional(signed)),
  evade: about('Taken off the accuracy of each attack on a unit that stands here.', z.optional(between(-100, 1000))),
  height: about('How high it stands. See `climb` and `heightBonus`.', z.optional(signed)),
  damage: about('Hit points lost by a unit that is here as its phase ends.', z.optional(amount)),
  heal: about('Hit points restored to a unit that is here as its phase ends.', z.optional(amount)),
  stepDamage: about('Damage to a unit that steps or is pushed onto it.', z.optional(amount)),
  spares: about('The movement classes that it neither hurts nor heals.', z.optional(z.array(id))),
  opens: about('Makes this wall a door: the character of the terrain that it opens into.', z.optional(z.string())),
  openedBy,
};

const hp = z.number().check(z.gt(0), z.lte(MAX_AMOUNT));

export const unitSchema = z.strictObject({
  class: about('The class from which it takes each setting that it leaves out.', z.optional(className)),
  name: about('What to call it on screen, in place of its id.', z.optional(z.string())),
  team: about('The team that it fights for.', team),
  at: about('Its cell; for a large unit, the top left one.', cell),
  brain: about('A built-in brain, one from `brains`, or player.', z._default(brain, 'tactician')),
  hp: about('Its hit points.', hp),
  maxHp: about('The most that healing restores; `hp` if left out.', z.optional(amount)),
  move: about('The movement cost that it can spend in a turn.', amount),
  attack: about('Its damage, before defense and cover.', amount),
  defense: about('Taken off the damage of each attack on it.', z._default(amount, 0)),
  range: about('The least and most steps to a target, on an empty board.', z._default(range, [1, 1])),
  accuracy: about('Its chance to hit in percent, before evade.', z._default(percent, 100)),
  area: about('Its attack also strikes every other unit within this many steps of the target.', z._default(steps, 0)),
  heal: about('The hit points that it can restore to another ally in range.', z._default(amount, 0)),
  size: about('It covers this many cells a side.', z._default(whole(1, 16), 1)),
  leader: about('Its team loses if it falls.', z._default(z.boolean(), false)),
  anchored: about('It cannot be pushed or pulled.', z.optional(z.boolean())),
  movement: about('Its movement class, as named in the `costs` of a terrain.', z.optional(id)),
  climb: about('The most that it can rise or drop in a step; 1 if left out.', z.optional(amount)),
  sight: about('How many steps it sees in fog; 5 if left out.', z.optional(whole(1, 64))),
  abilities: about('What it can do besides attack.', z.optional(z.array(nameOf('ability', 'abilities')))),
  energy: about('What it has to spend on abilities, and the most that it can hold.', z.optional(amount)),
  regain: about('The energy that it gets back each round.', z.optional(amount)),
  group: about('It sleeps until a unit of this group is hurt or could attack. Then all of them wake.', z.optional(id)),
  route: about('The cells that a patrol visits in turn.', z.optional(cells)),
  ward: about('The unit that a bodyguard protects; the nearest leader if left out.', z.optional(id)),
  value: about('What brains think it is worth, where an ordinary unit is 1.', z.optional(between(0, 1000))),
  difficulty: about("How well it decides, in place of the world's `difficulty`.", z.optional(between(0, 1))),
});

const { at: _, ...inheritable } = unitSchema.shape;
const unitClass = z.strictObject({
  ...inheritable,
  team: about('The team that its units fight for.', z.optional(team)),
  hp: about('Its hit points.', z.optional(hp)),
  move: about('The movement cost that it can spend in a turn.', z.optional(amount)),
  attack: about('Its damage, before defense and cover.', z.optional(amount)),
});

const chest = z.strictObject({
  at: about('Its cell. It blocks nobody.', cell),
  heal: about('The hit points that it restores to the unit that opens it.', z._default(amount, 0)),
  effect: about('What it leaves on the unit that opens it.', z.optional(nameOf('effect', 'effects'))),
  value: about('What brains think it is worth, where an ordinary unit is 1.', z._default(between(0, 1000), 0.5)),
  openedBy,
});

const effect = z.strictObject({
  rounds: about("How many of its bearer's phases it lasts, not counting one that is under way.", rounds),
  damage: about("Hit points lost as each of its bearer's phases ends.", z._default(amount, 0)),
  heal: about("Hit points restored as each of its bearer's phases ends.", z._default(amount, 0)),
  stun: about('Its bearer can neither act nor strike back.', z._default(z.boolean(), false)),
  shield: about('The damage that it absorbs before it breaks.', z._default(amount, 0)),
  attack: about("Added to its bearer's plain attack and counterstrike. It may be below 0.", z.optional(signed)),
  defense: about("Added to its bearer's defense. It may be below 0.", z.optional(signed)),
  move: about("Added to its bearer's movement. It may be below 0.", z.optional(signed)),
  accuracy: about("Added to its bearer's accuracy. It may be below 0.", z.optional(signed)),
});

const owner = about('The team that wins by it.', team);
const objective = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: about('Win by ending a move on one of the cells.', z.literal('seize')),
    team: owner,
    cells: about('The cells to seize.', cells),
  }),
  z.strictObject({
    kind: about('Win by keeping enemies off the cells, and lose if one ends a move there.', z.literal('defend')),
    team: owner,
    cells: about('The cells to defend.', cells),
    rounds: about('The round at whose end the team wins.', rounds),
  }),
  z.strictObject({
    kind: about('Win by bringing a unit to one of the cells, and lose if it falls.', z.literal('escort')),
    team: owner,
    unit: about('The unit to escort.', nameOf('unit', 'units')),
    cells: about('Where it must go.', cells),
  }),
  z.strictObject({
    kind: about('Win by lasting.', z.literal('survive')),
    team: owner,
    rounds: about('The round at whose end the team wins.', rounds),
  }),
]);

const condition = z.strictObject({
  fallen: about('All of these units have fallen.', z.optional(z.array(id).check(z.minLength(1)))),
  hurt: about(
    'A unit is on the board, and low on hit points.',
    z.optional(
      z.strictObject({
        unit: about('The unit.', id),
        below: about('The share of its `maxHp` that it must be under.', z.number().check(z.gt(0), z.lte(1))),
      }),
    ),
  ),
  reached: about(
    'A unit stands on one of some cells.',
    z.optional(
      z.strictObject({
        cells: about('The cells.', cells),
        team: about("Only this team's units count.", z.optional(team)),
        unit: about('Only this unit counts.', z.optional(id)),
      }),
    ),
  ),
  opened: about('This chest has been opened.', z.optional(nameOf('chest', 'chests'))),
  left: about(
    'A team has few units on the board.',
    z.optional(z.strictObject({ team: about('The team.', team), atMost: about('How many.', whole(0)) })),
  ),
});

const scripted = z.strictObject({
  round: about('It happens as this round begins or, with `when`, no sooner.', z._default(rounds, 1)),
  when: about('It happens once, as soon as all of these hold.', z.optional(condition)),
  say: about('A line for the game to show.', z.optional(z.string())),
  arrive: about('Units that join, each at its cell or the nearest free one.', z.optional(table(unitSchema))),
  leave: about('Units that leave the board unharmed.', z.optional(z.array(id))),
  defect: about('Units that change sides, each with its new team.', z.optional(table(team))),
  wake: about('Groups that wake.', z.optional(z.array(id))),
  terrain: about(
    'Cells that change.',
    z.optional(
      z.array(
        z.strictObject({
          at: about('The cell.', cell),
          to: about("The character of its new terrain, from the map's legend.", z.string()),
        }),
      ),
    ),
  ),
});

export const baseSchema = z.strictObject({
  ...worldHeader('battle'),
  map: about('The board.', mapSchema(terrain)),
  graph: about("Only the map's links join cells, and range counts links.", z._default(z.boolean(), false)),
  teams: about('The teams, in the order of their phases.', z.array(id).check(z.minLength(2), z.maxLength(64))),
  alliances: about('Lists of teams that fight, see and win together.', z._default(z.array(z.array(team)), [])),
  neutral: about("Teams that are nobody's enemy, and neither win nor lose.", z._default(z.array(team), [])),
  classes: about('Settings for units to inherit, and units to summon, by name.', z._default(table(unitClass), {})),
  units: about('The units, by id.', table(unitSchema)),
  brains: about(
    'Brains of your own, by name. One may take the place of a built-in one.',
    z._default(table(mindSchema), {}),
  ),
  abilities: table(z.unknown()),
  effects: about('What abilities leave behind for a while, by name.', z._default(table(effect), {})),
  chests: about('What units can open for a reward, by name.', z._default(table(chest), {})),
  objectives: about('Ways to win besides a rout, by name.', z._default(table(objective), {})),
  script: about('What happens in mid-battle, by name.', z._default(table(scripted), {})),
  lineOfSight: about('Whether walls block attacks.', z._default(z.boolean(), false)),
  zoneOfControl: about('Whether a step beside an enemy ends a move.', z._default(z.boolean(), false)),
  fog: about('Whether a team knows only what its units see.', z._default(z.boolean(), false)),
  heightBonus: about('Added to the damage of an attack from higher ground.', z._default(amount, 1)),
  difficulty: about('How well brains decide, from 0 to 1. It changes no numbers.', z._default(between(0, 1), 1)),
});

export type WorldSettings = z.output<typeof baseSchema>;
export type UnitSettings = z.output<typeof unitSchema>;
export type StatusSettings = z.output<typeof effect>;
export type ChestSettings = z.output<typeof chest>;
export type ScriptSettings = z.output<typeof scripted>;

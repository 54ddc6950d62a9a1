import { compareIds, getOwn } from '../../core/data.js';
import type { Point } from '../../nav/grid/types.js';
import type { Combatant } from '../rules.js';
import type { BattleWorld } from '../world.js';

export type UnitSettings = BattleWorld['units'][string];
export type Ability = BattleWorld['abilities'][string];
export type Effect = BattleWorld['effects'][string];

/** An ability in one unit's hands. */
export interface Skill {
  readonly name: string;
  readonly ability: Ability;
  /** How many of its user's phases must end before it is ready. */
  readonly wait: number;
  readonly used: number;
}

/** An effect on one unit. */
export interface Condition {
  readonly name: string;
  readonly effect: Effect;
  readonly rounds: number;
  readonly shield: number;
  /** It was gained in its bearer's own phase, which therefore does not count. */
  readonly fresh: boolean;
}

type Unset = 'route' | 'ward' | 'difficulty';
type Filled = { readonly [Key in Exclude<keyof Combatant, Unset>]: NonNullable<Combatant[Key]> };

/** A unit under the standard rules. It is replaced and never edited, so states can share it. */
export interface Fighter extends Filled, Pick<Combatant, Unset> {
  readonly settings: UnitSettings;
  readonly energy: number;
  readonly skills: readonly Skill[];
  readonly conditions: readonly Condition[];
  readonly stunned: boolean;
  readonly asleep: boolean;
  /** It has moved in a turn that is still open. */
  readonly moved: boolean;
  readonly left: boolean;
}

export function pointAt([x, y]: readonly [number, number]): Point {
  return { x, y };
}

export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return compareIds(a.id, b.id);
}

function abilitiesOf(world: BattleWorld, settings: UnitSettings): [string, Ability][] {
  return [...new Set(settings.abilities)].map((name) => [name, getOwn(world.abilities, name) as Ability]);
}

/** The most harm or good that a unit does in a turn. */
export function mightOf(world: BattleWorld, settings: UnitSettings): number {
  const { attack, accuracy, area, heal } = settings;
  const plain = (attack * Math.min(100, accuracy) * (area > 0 ? 1.5 : 1)) / 100;
  return Math.max(plain, heal, ...abilitiesOf(world, settings).map(([, each]) => (each.attack ?? 0) + each.heal));
}

/** `usualMight` is the mean of the world's units, against which this one's value is set. */
export function enlist(world: BattleWorld, usualMight: number, id: string, settings: UnitSettings): Fighter {
  const skills = abilitiesOf(world, settings).map(([name, ability]) => ({ name, ability, wait: 0, used: 0 }));
  const ranges = [settings.range, ...skills.map(({ ability }) => ability.range ?? settings.range)];
  const harmful = skills.filter(({ ability }) => ability.on === 'enemy');
  return inUniform({
    id,
    team: settings.team,
    at: pointAt(settings.at),
    hp: settings.hp,
    maxHp: settings.maxHp ?? settings.hp,
    shield: 0,
    bleed: 0,
    move: settings.move,
    range: [Math.min(...ranges.map(([min]) => min)), Math.max(...ranges.map(([, max]) => max))],
    brain: settings.brain,
    size: settings.size,
    area: Math.max(settings.area, ...harmful.map(({ ability }) => ability.area)),
    leader: settings.leader || isEscorted(world, id),
    healer: settings.heal > 0 || skills.some(({ ability }) => ability.on === 'ally' && ability.heal > 0),
    value: settings.value ?? (usualMight > 0 ? 0.4 + 0.6 * Math.min(4, mightOf(world, settings) / usualMight) : 1),
    route: settings.route?.map(pointAt),
    ward: settings.ward,
    difficulty: settings.difficulty,
    settings,
    energy: settings.energy ?? 0,
    skills,
    conditions: [],
    stunned: false,
    asleep: settings.group !== undefined,
    moved: false,
    left: false,
  });
}

/**
 * A copy to put on the board. V8 gives the result of each spread a layout of its own, and a loop over units of many
 * layouts is several times slower.
 */
export function inUniform(unit: Fighter): Fighter {
  return {
    id: unit.id,
    team: unit.team,
    at: { x: unit.at.x, y: unit.at.y },
    hp: unit.hp,
    maxHp: unit.maxHp,
    shield: unit.shield,
    bleed: unit.bleed,
    move: unit.move,
    range: unit.range,
    brain: unit.brain,
    size: unit.size,
    area: unit.area,
    leader: unit.leader,
    healer: unit.healer,
    value: unit.value,
    route: unit.route,
    ward: unit.ward,
    difficulty: unit.difficulty,
    settings: unit.settings,
    energy: unit.energy,
    skills: unit.skills,
    conditions: unit.conditions,
    stunned: unit.stunned,
    asleep: unit.asleep,
    moved: unit.moved,
    left: unit.left,
  };
}

function isEscorted(world: BattleWorld, id: string): boolean {
  return Object.values(world.objectives).some((objective) => objective.kind === 'escort' && objective.unit === id);
}

export function withConditions(unit: Fighter, conditions: readonly Condition[]): Fighter {
  const shield = conditions.reduce((sum, condition) => sum + condition.shield, 0);
  const bleed = conditions.reduce((sum, { effect, fresh }) => sum + (fresh ? 0 : effect.damage), 0);
  return { ...unit, conditions, shield, bleed, stunned: conditions.some(({ effect }) => effect.stun) };
}

/** What keeps a unit from using an ability now, if anything does. */
export function skillFault(unit: Fighter, { ability, wait, used }: Skill): string | undefined {
  if (used >= (ability.uses ?? Infinity)) return 'it has no uses left';
  if (wait > 0) return 'it is cooling down';
  return unit.energy < ability.cost ? `it takes ${ability.cost} energy, and there is ${unit.energy}` : undefined;
}

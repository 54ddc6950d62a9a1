import { compareIds } from '../../../core/data.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import type { StatusSettings, UnitSettings } from '../settings.js';
import type { Ability } from './ability.js';

/** One unit's copy of an ability, with its cooldown and uses. */
export interface Skill {
  readonly name: string;
  readonly ability: Ability;
  /** How many of its user's phases must end before it is ready. */
  readonly wait: number;
  readonly used: number;
}

/** A lasting effect on one unit, such as poison or a shield. */
export interface StatusEffect {
  readonly name: string;
  readonly effect: StatusSettings;
  readonly rounds: number;
  readonly shield: number;
  /** It was gained during its bearer's phase. That phase does not count toward its rounds. */
  readonly fresh: boolean;
}

type OptionalField = 'route' | 'ward' | 'difficulty';
type RequiredFields = { readonly [Key in Exclude<keyof Combatant, OptionalField>]: NonNullable<Combatant[Key]> };

/** A unit under the standard rules. It is replaced and never edited, so states can share it. */
export interface Fighter extends RequiredFields, Pick<Combatant, OptionalField> {
  readonly settings: UnitSettings;
  readonly energy: number;
  readonly skills: readonly Skill[];
  readonly statuses: readonly StatusEffect[];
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

/**
 * A copy with the same V8 hidden class as every other unit on the board. Each spread (`{ ...unit }`) can give its
 * result a new hidden class, which slows the brains' loops over units. Without this copy, tacticians' rounds took 16%
 * more CPU time at 20 a side and 19% more at 200 (Node 20, on the benchmark's battlefields). `Object.assign` in its
 * place gained nothing, so the fields are listed.
 */
export function withStableShape(unit: Fighter): Fighter {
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
    statuses: unit.statuses,
    stunned: unit.stunned,
    asleep: unit.asleep,
    moved: unit.moved,
    left: unit.left,
  } satisfies Record<keyof Fighter, unknown>;
}

/** Why a unit cannot use an ability now, or nothing if it can. */
export function whyNotReady(unit: Fighter, { ability, wait, used }: Skill): string | undefined {
  if (used >= (ability.uses ?? Infinity)) return 'it has no uses left';
  if (wait > 0) return 'it is cooling down';
  return unit.energy < ability.cost ? `it takes ${ability.cost} energy, and there is ${unit.energy}` : undefined;
}

import type { UnitSettings, WorldSettings } from '../settings.js';
import type { Ability } from './ability.js';
import type { Fighter, Skill } from './fighter.js';
import { pointAt, withStableShape } from './fighter.js';
import type { BattleSetup } from './state.js';

type AbilityTable = BattleSetup['abilities'];

function skillsOf(abilities: AbilityTable, settings: UnitSettings): Skill[] {
  return [...new Set(settings.abilities)].map((name) => ({
    name,
    ability: abilities.get(name) as Ability,
    wait: 0,
    used: 0,
  }));
}

/** The most damage or healing that a unit does in a turn. */
export function powerOf(abilities: AbilityTable, settings: UnitSettings): number {
  const { attack, accuracy, area, heal } = settings;
  const plain = (attack * Math.min(100, accuracy) * (area > 0 ? 1.5 : 1)) / 100;
  const powers = skillsOf(abilities, settings).map(({ ability }) =>
    ability.effects.reduce((sum, { power = 0 }) => sum + power, 0),
  );
  return Math.max(plain, heal, ...powers);
}

function isEscorted(world: WorldSettings, id: string): boolean {
  return Object.values(world.objectives).some((objective) => objective.kind === 'escort' && objective.unit === id);
}

/** What brains think a unit is worth. Unless its settings give that, it comes from its power against the mean. */
export function unitValue({ abilities, meanPower }: BattleSetup, settings: UnitSettings): number {
  return settings.value ?? (meanPower > 0 ? 0.4 + 0.6 * Math.min(4, powerOf(abilities, settings) / meanPower) : 1);
}

/** The least and most steps to a unit that an ability can touch. A blast spills past the cell that it is aimed at. */
function reachOf({ range, shape, area, effects, summon }: Ability, own: readonly number[]): readonly number[] {
  const [min, max] = summon && effects.length === 0 ? own : (range ?? own);
  return shape === 'blast' ? [Math.min(min, Math.max(1, min - area)), max + area] : [min, max];
}

/** A unit as it starts. */
export function createFighter(setup: BattleSetup, id: string, settings: UnitSettings): Fighter {
  const { world, abilities } = setup;
  const skills = skillsOf(abilities, settings);
  const ranges = [settings.range, ...skills.map(({ ability }) => reachOf(ability, settings.range))];
  const harmful = skills.filter(({ ability }) => ability.on === 'enemy');
  return withStableShape({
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
    area: Math.max(settings.area, ...harmful.map(({ ability }) => ability.spread)),
    leader: settings.leader || isEscorted(world, id),
    healer:
      settings.heal > 0 ||
      skills.some(({ ability }) => ability.on === 'ally' && ability.effects.some(({ heals }) => heals)),
    value: unitValue(setup, settings),
    route: settings.route?.map(pointAt),
    ward: settings.ward,
    difficulty: settings.difficulty,
    settings,
    energy: settings.energy ?? 0,
    skills,
    statuses: [],
    stunned: false,
    asleep: settings.group !== undefined,
    moved: false,
    left: false,
  });
}

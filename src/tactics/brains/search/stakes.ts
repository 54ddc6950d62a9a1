// Whether a search is worth making, for which units, and with how much work. It costs nothing where nothing is at stake.
import type { Combatant } from '../../rules.js';
import { effectiveHp, effectiveHpAfterBleed } from '../board/combatant.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { attackRadiusOf } from '../threat/threat.js';
import { mostDamageTo } from './reply.js';
import { hasSetupOn } from './setups.js';

const MAX_MEMBERS = 6;
/** This many units that have acted join a group with setups, in case one gives them another turn. */
const MAX_SPENT = 3;
/** A leader may fall to a setup or a pincer if plain blows could deal this share of its hit points. */
const HOPEFUL_SHARE = 0.3;
/** With no more enemies than this in a group's fight, one more kill may decide the battle. */
const ENDGAME = 4;

export interface Stakes {
  /** The units whose turns it searches. */
  readonly group: readonly Combatant[];
  /** An enemy leader that may fall, and an own leader that may. */
  readonly prey: Combatant | undefined;
  readonly ward: Combatant | undefined;
  /** In an endgame, the enemies that may fall, and the most of them that can. */
  readonly killable: readonly Combatant[];
  readonly mostKills: number;
  /** How many of the group have actions that only `outcome` can put a value on. */
  readonly setups: number;
  /** An enemy has such an action on the `ward`. */
  readonly facesSetups: boolean;
}

/** What `stakesOf` asks about a teammate. */
export interface Roster {
  canPlan(unit: Combatant): boolean;
  hasSetups(unit: Combatant): boolean;
}

const runningTotals = (amounts: readonly number[]): number[] =>
  amounts.map((_, i) => amounts.slice(0, i + 1).reduce((sum, amount) => sum + amount));

/** The most enemies that a group could fell, if each unit's blow counts toward one only, unless it has an area. */
function mostKills(snapshot: BattleSnapshot, group: readonly Combatant[], killable: readonly Combatant[]): number {
  if (group.some(({ area }) => area)) return killable.length;
  const needs = killable.map((enemy) => {
    const blows = group.map((unit) => mostDamageTo(snapshot, enemy, [unit])).sort((a, b) => b - a);
    return 1 + runningTotals(blows).findIndex((total) => total >= effectiveHp(enemy));
  });
  return runningTotals(needs.sort((a, b) => a - b)).filter((total) => total <= group.length).length;
}

export function stakesOf(
  snapshot: BattleSnapshot,
  subject: Combatant,
  isNamed: boolean,
  roster: Roster,
): Stakes | undefined {
  const { allies, enemies, team } = snapshot;
  const radiusOf = (unit: Combatant): number => attackRadiusOf(snapshot, unit, 1);
  const isMate = (unit: Combatant): boolean => unit.team === team && snapshot.isReady(unit) && roster.canPlan(unit);
  const groupAround = (center: Combatant): Combatant[] => {
    const margin = center.team === team ? radiusOf(center) : 1;
    const where = (unit: Combatant): boolean =>
      snapshot.gap(unit, center) <= radiusOf(unit) + unit.move + margin && isMate(unit);
    const others = snapshot.nearest(center, 'allies', MAX_MEMBERS, { where });
    return [...(isMate(center) ? [center] : []), ...others].slice(0, MAX_MEMBERS);
  };
  const setupsOf = (group: readonly Combatant[]): number => group.filter((unit) => roster.hasSetups(unit)).length;

  const prey = enemies.find((enemy) => {
    const group = enemy.leader ? groupAround(enemy) : [];
    const most = mostDamageTo(snapshot, enemy, group, 1);
    return most >= HOPEFUL_SHARE * effectiveHp(enemy) || setupsOf(group) > 0;
  });
  const strideOf = (ally: Combatant): number => (snapshot.mayMove(ally) ? ally.move : 0);
  const facesSetups = (ally: Combatant): boolean =>
    enemies.some(
      (enemy) => snapshot.gap(enemy, ally) <= radiusOf(enemy) + strideOf(ally) && hasSetupOn(snapshot, enemy, ally),
    );
  // A leader that has yet to act may take a counterattack first.
  const mayDie = (ally: Combatant): boolean =>
    mostDamageTo(snapshot, ally, enemies, strideOf(ally)) >=
    effectiveHpAfterBleed(ally) * (snapshot.mayMove(ally) ? 1 - HOPEFUL_SHARE : 1);
  const ward = allies.find((ally) => ally.leader && (mayDie(ally) || facesSetups(ally)));
  const leader = prey ?? ward;
  let group = leader ? groupAround(leader) : [];
  const isAboutLeader = group.length > 0 && (!isNamed || group.includes(subject));
  if (!isAboutLeader) {
    const isInContact = (unit: Combatant): boolean =>
      enemies.some((enemy) => snapshot.gap(unit, enemy) <= 2 * radiusOf(unit) + enemy.move);
    const hasGoal = snapshot.goals.some(({ kind }) => kind === 'reach');
    if (!hasGoal && !(roster.hasSetups(subject) ? groupAround(subject) : [subject]).some(isInContact)) return undefined;
    group = groupAround(subject);
  }
  const setups = setupsOf(group);
  const mayFall = (enemy: Combatant): boolean => mostDamageTo(snapshot, enemy, group) >= effectiveHp(enemy);
  const killable = enemies.length <= ENDGAME && group.length > 1 ? enemies.filter(mayFall) : [];
  if (group.length === 0 || (!isAboutLeader && setups === 0 && killable.length === 0)) return undefined;
  const isSpent = (unit: Combatant): boolean => unit.team === team && !snapshot.isReady(unit) && roster.canPlan(unit);
  const spent = setups > 0 ? snapshot.nearest(group[0], 'allies', MAX_SPENT, { where: isSpent }) : [];
  const leaders = isAboutLeader ? { prey, ward } : { prey: undefined, ward: undefined };
  return {
    group: [...group, ...spent],
    ...leaders,
    killable,
    mostKills: mostKills(snapshot, group, killable),
    setups,
    facesSetups: ward !== undefined && facesSetups(ward),
  };
}

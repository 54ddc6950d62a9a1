// Focus fire: the best set of kills that a squad can make together. For each enemy, it lists the minimal groups of
// attacks that could kill it. A branch-and-bound search then picks the most valuable groups that use one attack for
// each member, and that can be put in a working order.
import type { Combatant, Impact } from '../../rules.js';
import { effectiveHp } from '../board/combatant.js';
import type { MoveGenerator } from '../board/move-generator.js';
import { DamageRolls, maxDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { CellMatching } from '../threat/cell-matching.js';
import type { AttackOption } from './attack-options.js';
import { AttackOrder } from './attack-order.js';

/** Only this many of the strongest attacks on an enemy are combined, and this many sets of kills are put in order. */
const MAX_COMBINED = 9;
const MAX_ORDERED = 48;

/** What an attack option does to one enemy. */
export interface PossibleHit {
  readonly option: AttackOption;
  readonly blow: Impact;
}

export interface PlannedKill {
  readonly target: Combatant;
  /** In the order preferred. */
  readonly attacks: readonly AttackOption[];
  readonly chance: number;
  /** What the members give up for it, in hit points. */
  readonly cost: number;
}

export interface KillPlan {
  /** The best first. */
  readonly kills: readonly PlannedKill[];
  readonly assignments: readonly AttackOption[];
  readonly attackOrder: AttackOrder | undefined;
}

/** Damage past the kill is damage that the member could have dealt elsewhere. */
const costOf = ({ counterRisk, damage, blows, waste }: AttackOption): number =>
  counterRisk / 2 + damage / blows.length / 4 + waste;

/** For each enemy, the strongest first. */
export function hitsOf(attacks: readonly AttackOption[]): Map<Combatant, PossibleHit[]> {
  const byEnemy = new Map<Combatant, PossibleHit[]>();
  for (const option of attacks) {
    for (const { enemy, blow } of option.blows) {
      const hits = byEnemy.get(enemy) ?? [];
      hits.push({ option, blow });
      byEnemy.set(enemy, hits);
    }
  }
  for (const hits of byEnemy.values()) hits.sort((a, b) => maxDamage(b.blow) - maxDamage(a.blow));
  return byEnemy;
}

function killBy(target: Combatant, group: readonly PossibleHit[], members: readonly MoveGenerator[]): PlannedKill {
  const rolls = new DamageRolls();
  for (const { blow } of group) rolls.add(blow);
  // Area attacks go before allies close in. The member that risks the worst counterattack goes last, since a kill draws
  // none.
  const areaOf = ({ member }: AttackOption): number => members[member].unit.area ?? 0;
  const attacks = group
    .map(({ option }) => option)
    .sort((a, b) => areaOf(b) - areaOf(a) || a.counterRisk - b.counterRisk);
  const last = attacks[attacks.length - 1];
  const cost = attacks.reduce(
    (sum, option) => sum + costOf(option),
    last.target === target ? -last.counterRisk / 2 : 0,
  );
  return { target, attacks, chance: rolls.killChance(effectiveHp(target)), cost };
}

export function killsOf(
  target: Combatant,
  hits: readonly PossibleHit[],
  members: readonly MoveGenerator[],
): PlannedKill[] {
  const kills: PlannedKill[] = [];
  const fits = (group: readonly PossibleHit[]): boolean => {
    const matching = new CellMatching((i) => group[i].option.cells);
    return group.every((_, i) => matching.assign(i));
  };
  const extend = (chosen: readonly PossibleHit[], from: number, life: number): void => {
    for (let i = from; i < hits.length && i < MAX_COMBINED; i++) {
      if (chosen.some(({ option }) => option.member === hits[i].option.member)) continue;
      const group = [...chosen, hits[i]];
      const left = life - maxDamage(hits[i].blow);
      if (left > 0) extend(group, i + 1, left);
      else if (fits(group)) kills.push(killBy(target, group, members));
    }
  };
  if (hits.reduce((sum, { blow }) => sum + maxDamage(blow), 0) >= effectiveHp(target))
    extend([], 0, effectiveHp(target));
  return kills;
}

/** `killsByEnemy` has a list of kills for each enemy, and `gainOf` says what one is worth before its price. */
export function bestKillPlan(
  snapshot: BattleSnapshot,
  members: readonly MoveGenerator[],
  killsByEnemy: readonly (readonly PlannedKill[])[],
  gainOf: (kill: PlannedKill) => number,
): KillPlan {
  const byValue = (a: PlannedKill, b: PlannedKill): number => gainOf(b) - b.cost - (gainOf(a) - a.cost);
  const waits = ([{ attacks }]: readonly PlannedKill[]): number => (attacks.some(({ after }) => after) ? 1 : 0);
  const lists = killsByEnemy.map((kills) => kills.toSorted(byValue));
  lists.sort((a, b) => waits(a) - waits(b) || byValue(a[0], b[0]));
  const mostFrom = [...lists.map(() => 0), 0];
  for (let i = lists.length - 1; i >= 0; i--) mostFrom[i] = mostFrom[i + 1] + Math.max(...lists[i].map(gainOf));
  let best: KillPlan = { kills: [], assignments: [], attackOrder: undefined };
  let [bestValue, ordered] = [0, 0];

  // A blast needs its target alive, so it comes first.
  const byTurn = (a: AttackOption, b: AttackOption): number => b.blows.length - a.blows.length;
  const extend = (
    kills: readonly PlannedKill[],
    assignments: readonly AttackOption[],
    value: number,
    from: number,
  ): void => {
    const isOpened = ({ after }: AttackOption): boolean => !after || kills.some(({ target }) => target === after);
    if (value > bestValue && assignments.every(isOpened)) {
      ordered++;
      const attackOrder = AttackOrder.of(snapshot, members, assignments.toSorted(byTurn));
      if (attackOrder) [best, bestValue] = [{ kills, assignments, attackOrder }, value];
    }
    const clashes = (option: AttackOption): boolean =>
      assignments.some((assignment) => assignment.member === option.member && assignment !== option);
    for (let i = from; i < lists.length && value + mostFrom[i] > bestValue; i++) {
      for (const kill of lists[i]) {
        if (ordered >= MAX_ORDERED) return;
        if (kill.attacks.some(clashes)) continue;
        // A blast that serves two kills is paid for once.
        const added = kill.attacks.filter((option) => !assignments.includes(option));
        const paid = kill.attacks.reduce((sum, option) => sum + (added.includes(option) ? 0 : costOf(option)), 0);
        extend(
          [...kills, kill],
          [...assignments, ...added],
          value + gainOf(kill) - Math.max(0, kill.cost - paid),
          i + 1,
        );
      }
    }
  };
  extend([], [], 0, 0);
  return best;
}

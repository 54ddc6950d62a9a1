// Team-wide bookkeeping: turn order, and where to search in fog.
import { compareIds } from '../../../core/data.js';
import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import { blowOn } from '../board/approach-costs.js';
import { rangeOf } from '../board/combatant.js';
import { expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { EnemyLead, TeamMemory } from '../memory/memory.js';
import { isCornered } from '../scoring/blocking.js';
import { isRanged } from '../scoring/formation.js';

/** A team that finds nobody gives a place up after this many rounds, in case there is no way there. */
const SEARCH_ROUNDS = 8;
const SEARCH_TRIES = 12;

/**
 * Units nearest to an enemy act first. Ranged units that only move wait to see where the front is, healers to see who
 * is hurt, and leaders to see where it is safe. A cornered leader goes early, so that its allies can wall it in.
 */
export function turnOrderOf(
  snapshot: BattleSnapshot,
  ready: readonly Combatant[],
  isSolo: (unit: Combatant) => boolean,
): Pick<TeamMemory, 'queue' | 'actFirst'> {
  const ranked = ready.map((unit) => {
    if (isSolo(unit)) return { id: unit.id, rank: 0, gap: 0, near: true };
    if (unit.leader && unit.move > 0 && isCornered(snapshot, unit)) return { id: unit.id, rank: 1, gap: 0, near: true };
    let gap = snapshot.arena.shape.size;
    for (const enemy of snapshot.enemies) gap = Math.min(gap, snapshot.gap(unit, enemy));
    const rank = unit.leader ? 4 : unit.healer ? 3 : isRanged(unit) ? 2 : 1;
    return { id: unit.id, rank, gap, near: rank <= 2 && gap <= unit.move + rangeOf(unit)[1] };
  });
  ranked.sort((a, b) => a.rank - b.rank || a.gap - b.gap || compareIds(a.id, b.id));
  const near = ranked
    .filter((each) => each.near)
    .sort((a, b) => Math.sign(a.rank) - Math.sign(b.rank) || a.gap - b.gap);
  return { queue: ranked.map(({ id }) => id), actFirst: near.map(({ id }) => id) };
}

function sightingOf(snapshot: BattleSnapshot, enemy: Combatant, earlier: readonly EnemyLead[]): EnemyLead {
  const { id, at, move } = enemy;
  const known = earlier.find((each) => each.id === id)?.damage;
  const damage = known || expectedDamage(blowOn(snapshot, enemy, snapshot.allies[0]) ?? {});
  return { id, at: { x: at.x, y: at.y }, round: snapshot.round, reach: move + rangeOf(enemy)[1], damage };
}

/** In fog, records where enemies are, forgets last-seen cells that turn out empty, and picks a cell to search. */
export function updateSearch(snapshot: BattleSnapshot, team: TeamMemory, random: () => Random): TeamMemory {
  const { rules, given: state, enemies, arena, round } = snapshot;
  if (!rules.sees) return team;
  const isUnseen = (at: Point): boolean => arena.shape.contains(at.x, at.y) && !rules.sees?.(state, snapshot.team, at);
  const seen = new Set(snapshot.units.map(({ id }) => id));
  const lastSeen = [
    ...team.lastSeen.filter(({ id, at }) => !seen.has(id) && isUnseen(at)),
    ...enemies.map((enemy) => sightingOf(snapshot, enemy, team.lastSeen)),
  ];
  if (enemies.length > 0) return { ...team, lastSeen, search: null };
  const { search } = team;
  if (search && search.until > round && isUnseen(search.at)) return { ...team, lastSeen, search };
  const until = round + SEARCH_ROUNDS;
  // A lead that the team could not get to in time is given up.
  const leads = lastSeen.filter(({ at }) => at.x !== search?.at.x || at.y !== search.at.y);
  if (leads.length > 0) return { ...team, lastSeen: leads, search: { at: leads[0].at, until } };
  // Sample the reachable cells, and take the farther of the first two that the team cannot see.
  const [searcher] = snapshot.allies;
  const dijkstra = arena.dijkstra.reset().addSource(arena.cell(searcher.at));
  dijkstra.run({ stepCost: snapshot.stepsOf(searcher) });
  const draws = random();
  const tries = Array.from({ length: SEARCH_TRIES }, () => draws.int(0, dijkstra.count - 1));
  const unseen = tries.filter((i) => isUnseen(arena.point(dijkstra.settled[i]))).slice(0, 2);
  const at = unseen.length > 0 ? arena.shape.pointOf(dijkstra.settled[Math.max(...unseen)]) : undefined;
  return { ...team, lastSeen: leads, search: at ? { at, until } : null };
}

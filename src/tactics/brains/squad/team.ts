// What a team keeps in mind as a whole: its order of action, its patience, and its leads in fog.
import { compareIds } from '../../../core/data.js';
import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import { rangeOf, type Scene } from '../board/snapshot.js';
import type { TeamMemory } from '../memory/memory.js';
import { isCornered } from '../scoring/blocking.js';
import { PATIENCE } from '../scoring/effective-weights.js';

/** A team that finds nobody gives a place up after this many rounds, in case there is no way there. */
const SEARCH_ROUNDS = 8;
const SEARCH_TRIES = 12;

/**
 * Those nearest to an attack come first. Healers wait to see who is hurt, and leaders to see where it is safe, unless
 * they must take shelter before their allies can close it.
 */
export function ordersOf(
  scene: Scene,
  ready: readonly Combatant[],
  isSolo: (unit: Combatant) => boolean,
): Pick<TeamMemory, 'queue' | 'vanguard'> {
  const ranked = ready.map((unit) => {
    if (isSolo(unit)) return { id: unit.id, rank: 0, gap: 0, near: true };
    if (unit.leader && unit.move > 0 && isCornered(scene, unit)) return { id: unit.id, rank: 1, gap: 0, near: true };
    let gap = scene.arena.shape.size;
    for (const enemy of scene.enemies) gap = Math.min(gap, scene.gap(unit, enemy));
    const rank = unit.leader ? 3 : unit.healer ? 2 : 1;
    return { id: unit.id, rank, gap, near: rank === 1 && gap <= unit.move + rangeOf(unit)[1] };
  });
  ranked.sort((a, b) => a.rank - b.rank || a.gap - b.gap || compareIds(a.id, b.id));
  return { queue: ranked.map(({ id }) => id), vanguard: ranked.filter(({ near }) => near).map(({ id }) => id) };
}

export function openRound(team: TeamMemory, round: number): TeamMemory {
  if (team.round === round) return team;
  const stalled = team.heldBack && !team.attacked ? 1 : 0;
  const lull = team.attacked ? Math.max(0, Math.min(team.lull, PATIENCE) - 2) : team.lull + stalled;
  const strain = team.strain + stalled;
  return {
    ...team,
    round,
    queue: [],
    vanguard: [],
    doctrine: null,
    plans: [],
    attacked: false,
    heldBack: false,
    lull,
    strain,
  };
}

/** In fog, notes where enemies are, drops the leads that have gone cold, and picks a place to search if none is left. */
export function scout(scene: Scene, team: TeamMemory, random: () => Random): TeamMemory {
  const { rules, state, enemies, arena, round } = scene;
  if (!rules.sees) return team;
  const isDark = (at: Point): boolean => arena.shape.contains(at.x, at.y) && !rules.sees?.(state, scene.team, at);
  const seen = new Set(scene.units.map(({ id }) => id));
  const leads = [
    ...team.leads.filter(({ id, at }) => !seen.has(id) && isDark(at)),
    ...enemies.map(({ id, at }) => ({ id, at: { x: at.x, y: at.y } })),
  ];
  if (enemies.length > 0) return { ...team, leads, search: null };
  const { search } = team;
  if (search && search.until > round && isDark(search.at)) return { ...team, leads, search };
  const until = round + SEARCH_ROUNDS;
  if (leads.length > 0) return { ...team, leads: leads.slice(1), search: { at: leads[0].at, until } };
  // The places that the team could walk to and cannot see. Of a few, it takes the farthest.
  const [scout] = scene.allies;
  const flood = arena.flood.reset().addSource(arena.cell(scout.at));
  flood.run({ stepCost: scene.stepsOf(scout) });
  const draws = random();
  const tries = Array.from({ length: SEARCH_TRIES }, () => draws.int(0, flood.count - 1));
  const dark = tries.filter((i) => isDark(arena.point(flood.settled[i]))).slice(0, 2);
  const at = dark.length > 0 ? arena.shape.pointOf(flood.settled[Math.max(...dark)]) : undefined;
  return { ...team, leads, search: at ? { at, until } : null };
}

// Standing in the way: of attacks on the allies that matter most, and of enemies bound for a cell that must be held.
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import { Options } from '../board/move-generator.js';
import { brainOf, lifeAheadOf, type Scene } from '../board/snapshot.js';
import { Squad } from '../squad/squad.js';
import type { Guard, Menace } from '../threat/threat.js';
import { Danger } from '../threat/unit-risk.js';

const MOST_WARDS = 2;
/** How many other allies a unit counts on to finish a wall that it begins. */
const MOST_HELPERS = 2;
/** How much of the credit it gets for such a wall, since they may have other ideas. */
const JOINT_SHARE = 0.7;

/** The attacks that get past some guards. */
type Past = (guards: readonly Guard[]) => Menace[];
type Harm = (menaces: readonly Menace[]) => number;

/** Whether a leader must move before its allies do, since only they can make a cell safe for it. */
export function isCornered(scene: Scene, leader: Combatant): boolean {
  const options = new Options(scene, leader);
  const danger = new Danger(scene, new Squad(scene, [options]), 0);
  return new Screen(scene, options, danger).ofLeader().size > 0;
}

export class Screen {
  private readonly scene: Scene;
  private readonly options: Options;
  private readonly danger: Danger;

  constructor(scene: Scene, options: Options, danger: Danger) {
    this.scene = scene;
    this.options = options;
    this.danger = danger;
  }

  /** For each cell at which the unit would keep an attacker from a ward, leader, healer or dying ally: the harm spared. */
  ofAllies(ward: Combatant | undefined): Map<number, number> {
    const { scene, danger, options } = this;
    const { unit } = options;
    const spared = new Map<number, number>();
    if (unit.leader) return this.ofLeader();
    const isPrecious = (ally: Combatant): boolean =>
      Boolean(ally.leader || ally === ward || (ally.healer && !unit.healer));
    const isFrail = (ally: Combatant): boolean =>
      2 * lifeAheadOf(ally) <= lifeAheadOf(unit) && !scene.mayMove(ally) && !isPrecious(ally);
    const frail = scene.nearest(unit, 'allies', 1, { within: unit.move / options.stride + 1, where: isFrail });
    for (const ally of [...scene.nearest(unit, 'allies', MOST_WARDS, { where: isPrecious }), ...frail]) {
      const perilOf = (menaces: readonly Menace[]): number => danger.peril(menaces, lifeAheadOf(ally));
      const harmOf = (menaces: readonly Menace[]): number =>
        danger.damage(menaces, false) * (ally.leader ? 3 : 1.5) + perilOf(menaces) * scene.worthOf(ally);
      const past = (guards: readonly Guard[]): Menace[] => danger.threat.on(ally, scene.arena.cell(ally.at), guards);
      const exposed = danger.onAlly(ally);
      const inPeril = perilOf(exposed) > 0;
      if (!inPeril && frail.includes(ally)) continue;
      const helpers = inPeril && !frail.includes(ally) ? this.helpersNear(ally) : [];
      for (const [cell, saved] of this.savings(exposed, past, harmOf, helpers)) {
        spared.set(cell, (spared.get(cell) ?? 0) + saved * (scene.mayMove(ally) ? 0.5 : 1));
      }
    }
    return spared;
  }

  /** For a leader with no safe cell: at each one that allies could still wall off, the harm that they would spare it. */
  ofLeader(): Map<number, number> {
    const { scene, danger, options } = this;
    const { unit, cells } = options;
    const spared = new Map<number, number>();
    const helpers = danger.leastPeril() > 0 ? this.helpersNear(unit) : [];
    if (helpers.length === 0) return spared;
    const harmOf: Harm = (menaces) => danger.peril(menaces, lifeAheadOf(unit)) * scene.worthOf(unit);
    for (const cell of cells.filter((_, stop) => options.isFree(stop))) {
      const past: Past = (guards) => danger.threat.on(unit, cell, guards);
      const saved = harmOf(danger.at(cell)) - this.leastHarm(past, harmOf, [{ unit, cell }], helpers);
      if (saved > 0) spared.set(cell, JOINT_SHARE * saved);
    }
    return spared;
  }

  /** For each cell at which the unit would keep enemies off the cells that it must hold: the share that it saves. */
  ofCells(held: readonly Point[]): Map<number, number> {
    const { scene, danger, options } = this;
    const { threat } = danger;
    const shares = new Map<number, number>();
    const open = held.map((at) => scene.arena.cell(at)).filter((cell) => threat.intruders(cell).length > 0);
    const helpers = open.length > 0 ? this.helpersNear(options.unit) : [];
    const isLost = (menaces: readonly Menace[]): number => Math.min(1, menaces.length);
    for (const goal of open) {
      const past = (guards: readonly Guard[]): Menace[] => threat.intruders(goal, guards);
      for (const [cell, saved] of this.savings(past([]), past, isLost, helpers)) {
        shares.set(cell, (shares.get(cell) ?? 0) + saved / open.length);
      }
    }
    return shares;
  }

  /** How much of some harm the unit prevents at each cell that prevents any. */
  private savings(
    exposed: readonly Menace[],
    past: Past,
    harmOf: Harm,
    helpers: readonly Options[],
  ): [cell: number, saved: number][] {
    const before = harmOf(exposed);
    const guards = this.postsAgainst(exposed, this.options, []);
    const alone = guards.map((guard) => before - harmOf(past([guard])));
    const isEnough = helpers.length === 0 || alone.includes(before);
    const savings = guards.map((guard, i): [number, number] => {
      const together = isEnough ? 0 : JOINT_SHARE * (before - this.leastHarm(past, harmOf, [guard], helpers));
      return [guard.cell, Math.max(alone[i], together)];
    });
    return savings.filter(([, saved]) => saved > 0);
  }

  /** The least harm that gets through, if `spare` allies join the guards as well as they can. */
  private leastHarm(past: Past, harmOf: Harm, guards: readonly Guard[], spare: readonly Options[]): number {
    const left = past(guards);
    let least = harmOf(left);
    for (const [i, helper] of spare.entries()) {
      for (const guard of this.postsAgainst(left.slice(0, 1), helper, guards)) {
        if (least > 0) least = Math.min(least, this.leastHarm(past, harmOf, [...guards, guard], spare.slice(i + 1)));
      }
    }
    return least;
  }

  /** A walker's free cells that lie on the way of some attackers. No other can stop them. */
  private postsAgainst(menaces: readonly Menace[], walker: Options, others: readonly Guard[]): Guard[] {
    if (menaces.length === 0) return [];
    const { scene } = this;
    const { threat } = this.danger;
    const { unit, cells } = walker;
    const trails = menaces.map((menace) => ({ enemy: threat.enemies[menace.enemy], trail: threat.trailOf(menace) }));
    const stops = (cell: number): boolean =>
      trails.some(({ enemy, trail }) => trail.some((step) => scene.overlap(unit, cell, enemy, step))) &&
      !others.some((other) => scene.overlap(unit, cell, other.unit, other.cell));
    const isOpen = (stop: number): boolean => walker.isFree(stop) || walker.holders[stop] === this.options.unit;
    return cells.filter((cell, stop) => isOpen(stop) && stops(cell)).map((cell) => ({ unit, cell }));
  }

  private helpersNear(center: Combatant): Options[] {
    const { scene, options } = this;
    const couldHelp = (ally: Combatant): boolean =>
      ally !== options.unit && scene.mayMove(ally) && !ally.leader && brainOf(ally) !== 'player';
    return scene.nearest(center, 'allies', MOST_HELPERS, { where: couldHelp }).map((ally) => new Options(scene, ally));
  }
}

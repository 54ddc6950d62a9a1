// What threat means for one unit.
import type { Blow, Combatant } from '../../rules.js';
import type { Options } from '../board/move-generator.js';
import { expectedDamage, Volley } from '../board/probability.js';
import { lifeAheadOf, type Scene, sizeOf } from '../board/snapshot.js';
import type { Squad } from '../squad/squad.js';
import { type Menace, Threat } from './threat.js';

/** How much each other target that an enemy already has draws it away from this unit. */
const DISTRACTION = 0.8;
const MOST_NEIGHBORS = 10;

export class Danger {
  readonly threat: Threat;
  /** For each of the threat's enemies, the chance that it lives to attack. Scoring an action changes it for a while. */
  readonly lives: number[];
  private readonly scene: Scene;
  private readonly unit: Combatant;
  private readonly options: Options;
  private leastKnown: number | undefined;
  private readonly atCells = new Map<number, Menace[]>();
  private readonly onAllies = new Map<Combatant, Menace[]>();
  /** The nearest allies that will not move again before the enemy does. */
  private readonly settled: readonly Combatant[];
  private readonly shares: number[];
  private readonly splashers: number[] = [];
  private readonly volley = new Volley();

  constructor(scene: Scene, squad: Squad, member: number) {
    const options = squad.members[member];
    const { unit, stride } = options;
    this.options = options;
    this.scene = scene;
    this.unit = unit;
    this.threat = new Threat(scene, unit, stride, { mortal: squad.mortal });
    this.lives = this.threat.enemies.map((enemy) => 1 - squad.doom(member, enemy));
    this.shares = this.lives.map(() => -1);
    this.settled = scene.nearest(unit, 'allies', MOST_NEIGHBORS).filter((ally) => !scene.mayMove(ally));
    for (const [i, enemy] of this.threat.enemies.entries()) if (enemy.area) this.splashers.push(i);
  }

  at(cell: number): Menace[] {
    let menaces = this.atCells.get(cell);
    if (!menaces) {
      menaces = this.threat.on(this.unit, cell);
      this.atCells.set(cell, menaces);
    }
    return menaces;
  }

  onAlly(ally: Combatant): Menace[] {
    const menaces = this.onAllies.get(ally) ?? this.threat.on(ally, this.scene.arena.cell(ally.at));
    this.onAllies.set(ally, menaces);
    return menaces;
  }

  /** The damage to expect. If it is `shared`, each enemy may prefer another target that it already has. */
  damage(menaces: readonly Menace[], shared: boolean): number {
    let sum = 0;
    for (const { enemy, blow, turns } of menaces) {
      sum += expectedDamage(blow) * turns * this.lives[enemy] * (shared ? this.shareOf(enemy) : 1);
    }
    return sum;
  }

  /** How much of the attackers' attention the unit would have, from 0 to 1. */
  attention(menaces: readonly Menace[]): number {
    return menaces.reduce((sum, { enemy }) => sum + this.shareOf(enemy), 0) / menaces.length;
  }

  /** How much of the damage that the unit can expect it would pay back. */
  riposte(menaces: readonly Menace[]): number {
    let sum = 0;
    for (const { enemy, blow, turns } of menaces) {
      if (!blow.counter) continue;
      sum +=
        Math.min(expectedDamage(blow), expectedDamage(blow.counter)) * turns * this.lives[enemy] * this.shareOf(enemy);
    }
    return sum;
  }

  /** The chance that the attacks fell a unit, after a counterstrike that comes with some likelihood. */
  peril(menaces: readonly Menace[], life: number, counter?: Blow, likelihood = 1): number {
    const volley = this.volley.clear();
    if (counter) volley.add(counter, likelihood);
    for (const { enemy, blow, turns } of menaces) volley.add(blow, this.lives[enemy], turns);
    return volley.chanceToFell(life);
  }

  /** The chance that the unit falls even at the safest of its cells. */
  leastPeril(): number {
    if (this.leastKnown !== undefined) return this.leastKnown;
    const { options, unit } = this;
    let least = 1;
    for (let stop = 0; stop < options.cells.length && least > 0; stop++) {
      if (options.isFree(stop)) least = Math.min(least, this.peril(this.at(options.cells[stop]), lifeAheadOf(unit)));
    }
    this.leastKnown = least;
    return least;
  }

  /** The extra damage that one area attack on the unit or a neighbor would do, for their standing together. */
  splash(cell: number): number {
    const { scene, unit, threat } = this;
    let sum = 0;
    for (const enemy of this.splashers) {
      const area = threat.enemies[enemy].area as number;
      let worst = 0;
      for (const ally of this.settled) {
        if (scene.gapFrom(unit, cell, ally) > area) continue;
        const isIt = (menace: Menace): boolean => menace.enemy === enemy;
        const menace = this.onAlly(ally).find(isIt) ?? this.at(cell).find(isIt);
        if (menace) worst += expectedDamage(menace.blow) * this.lives[enemy];
      }
      sum += worst;
    }
    return sum;
  }

  /** The share of a cell's ways out that enemies hold or could take, squared, so that the last one counts most. */
  entrapment(cell: number): number {
    const { scene, unit } = this;
    const menaces = this.at(cell);
    if (menaces.length === 0) return 0;
    const [steps, around] = [scene.stepsOf(unit), [] as number[]];
    around.length = scene.arena.topology.adjacent(cell, false, around);
    const taken = (exit: number): boolean =>
      menaces.some(
        ({ post }) => scene.arena.gap(scene.arena.point(exit), sizeOf(unit), scene.arena.point(post), 1) === 0,
      );
    const exits = around.filter((exit) => steps(cell, exit) < Infinity && !taken(exit)).length;
    return 1 / ((1 + exits) * (1 + exits));
  }

  private shareOf(enemy: number): number {
    if (this.shares[enemy] < 0) {
      let others = 0;
      for (const ally of this.settled) if (this.threat.canHit(enemy, ally)) others++;
      this.shares[enemy] = 1 / (1 + DISTRACTION * others);
    }
    return this.shares[enemy];
  }
}

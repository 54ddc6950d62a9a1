// Which enemies can attack a cell before a unit's next turn.
//
// Each nearby enemy's reach is searched once, on demand, on the board as it will be: without the deciding unit, and
// without its allies that have yet to move. An enemy's attack cells are the cells that it reaches and that are in range
// of the victim. The victim may itself block the way to some of them, as in a doorway, so a way around it is looked
// for only when an attacker has no other cell. Last, attackers are matched to cells, since a cell holds
// only one.
import { ROUNDING } from '../../../nav/search/dijkstra.js';
import type { Combatant, Exchange } from '../../rules.js';
import { rangeOf, sizeOf } from '../board/combatant.js';
import { type EnemyReachTable, MAX_TRACKED_ENEMIES } from '../board/enemy-reach.js';
import { expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { CellMatching } from './cell-matching.js';

/** One enemy's attack on a cell. */
export interface IncomingAttack {
  /** An index in `Threat.enemies`. */
  readonly enemy: number;
  readonly blow: Exchange;
  readonly turns: number;
  /** The cell that it would attack from. */
  attackCell: number;
  /** All that it could attack from, the cheapest first. Unless `checked`, the victim may block the way to some. */
  attackCells: number[];
  checked: boolean;
}

/** Whether an enemy at a cell would overlap a unit that its reach search left out. */
type ObstacleTest = (enemy: Combatant, cell: number) => boolean;

/** A unit that is assumed to have moved to a cell, where it blocks enemies. */
export interface Blocker {
  readonly unit: Combatant;
  readonly cell: number;
}

interface ThreatOptions {
  /** The enemies that count, nearest first. Default: as many as can be tracked, around the deciding unit. */
  readonly tracked?: readonly Combatant[];
  /** Enemies that may fall first, and so leave their cells to others even if they cannot move. */
  readonly killable?: readonly Combatant[];
  /** The deciding unit has had its turn, so it blocks enemies where it stands. */
  readonly stays?: boolean;
}

const NO_BLOCKERS: readonly Blocker[] = [];

/** How many steps away a unit can hit this turn, at most, if no step costs less than `minStepCost`. */
export function attackRadiusOf({ arena }: BattleSnapshot, unit: Combatant, minStepCost: number): number {
  return (unit.move > 0 && arena.linked ? Infinity : unit.move / minStepCost) + rangeOf(unit)[1];
}

export class Threat {
  /** The nearest first. */
  readonly enemies: readonly Combatant[];
  private readonly snapshot: BattleSnapshot;
  private readonly actor: Combatant;
  /** How many steps away each enemy can hit, at most. */
  private readonly radii: number[];
  private readonly isImmobile: (other: Combatant) => boolean;
  private walked = 0;
  private readonly stands: (other: Combatant) => boolean;

  /** `minStepCost` is the least that a step is taken to cost. */
  constructor(
    snapshot: BattleSnapshot,
    actor: Combatant,
    minStepCost: number,
    { tracked, killable, stays = false }: ThreatOptions = {},
  ) {
    this.stands = (other) => (stays || other !== actor) && !snapshot.mayMove(other);
    this.isImmobile = (other) => other.move === 0 && !killable?.includes(other);
    this.snapshot = snapshot;
    this.actor = actor;
    this.enemies = tracked ?? snapshot.nearest(actor, 'enemies', MAX_TRACKED_ENEMIES);
    this.radii = this.enemies.map((enemy) => attackRadiusOf(snapshot, enemy, minStepCost));
    snapshot.scratch.enemyReach.claim(this);
  }

  private get enemyReach(): EnemyReachTable {
    return this.snapshot.scratch.enemyReach.ownedBy(this);
  }

  /** A cheap test that rules out most enemies. */
  mightHit(enemy: number, victim: Combatant, cell: number): boolean {
    return this.snapshot.gapFrom(victim, cell, this.enemies[enemy]) <= this.radii[enemy];
  }

  /** Whether an enemy could hurt an ally where it stands. */
  canHit(enemy: number, ally: Combatant): boolean {
    const cell = this.snapshot.arena.cell(ally.at);
    return this.mightHit(enemy, ally, cell) && this.attackBy(enemy, ally, cell) !== undefined;
  }

  /** The attacks that a victim at a cell could suffer together. */
  on(victim: Combatant, cell: number, blockers = NO_BLOCKERS): IncomingAttack[] {
    const { enemies, radii } = this;
    const { arena } = this.snapshot;
    const [point, size] = [arena.point(cell), sizeOf(victim)];
    const incoming: IncomingAttack[] = [];
    for (let enemy = 0; enemy < enemies.length; enemy++) {
      const isNear = arena.gap(point, size, enemies[enemy].at, sizeOf(enemies[enemy])) <= radii[enemy];
      const attack = isNear ? this.attackBy(enemy, victim, cell) : undefined;
      if (!attack) continue;
      let at = incoming.length;
      for (; at > 0 && expectedDamage(incoming[at - 1].blow) < expectedDamage(attack.blow); at--) {
        incoming[at] = incoming[at - 1];
      }
      incoming[at] = attack;
    }
    if (incoming.length === 0) return incoming;
    return this.assignCells(incoming, this.obstacleOf([{ unit: victim, cell }, ...blockers]));
  }

  /** The enemies that could end a move on a cell. */
  intruders(cell: number, blockers = NO_BLOCKERS): IncomingAttack[] {
    const { snapshot } = this;
    const at = snapshot.arena.point(cell);
    const obstacle = this.obstacleOf(blockers);
    return this.enemies.flatMap((unit, enemy) => {
      if (snapshot.arena.gap(at, 1, unit.at, sizeOf(unit)) > this.radii[enemy]) return [];
      const attackCells = this.attackCellsOf(enemy, cell, 1, 0, 0);
      return this.assignCells(
        [{ enemy, blow: { damage: 0 }, turns: 1, attackCell: -1, attackCells, checked: false }],
        obstacle,
      );
    });
  }

  /** The cells that an attacker would cross, including its attack cell. Only a blocker on one of them can stop it. */
  pathOf({ enemy, attackCell }: IncomingAttack): number[] {
    const trail = [];
    for (let cell = attackCell; cell >= 0; cell = this.enemyReach.parentOf(enemy, cell)) trail.push(cell);
    return trail;
  }

  private obstacleOf(blockers: readonly Blocker[]): ObstacleTest {
    const { snapshot } = this;
    return (enemy, at) => {
      for (const { unit, cell } of blockers) if (snapshot.overlap(enemy, at, unit, cell)) return true;
      return false;
    };
  }

  private attackBy(enemy: number, victim: Combatant, cell: number): IncomingAttack | undefined {
    const { rules, state, arena } = this.snapshot;
    const unit = this.enemies[enemy];
    const range = rangeOf(unit);
    const turns = rules.turnsBefore ? rules.turnsBefore(state, this.actor, unit) : 1;
    if (turns <= 0) return undefined;
    const attackCells = this.attackCellsOf(enemy, cell, sizeOf(victim), Math.max(1, range[0]), range[1]);
    const at = arena.point(cell);
    while (attackCells.length > 0) {
      const from = arena.point(attackCells[0]);
      const spent = this.enemyReach.costOf(enemy, attackCells[0]);
      const blow = rules.threat
        ? rules.threat(state, unit, from, victim, at, spent)
        : rules.attack(state, unit, from, victim, at, spent);
      if (blow)
        return expectedDamage(blow) > 0
          ? { enemy, blow, turns, attackCell: -1, attackCells, checked: false }
          : undefined;
      attackCells.shift();
    }
    return undefined;
  }

  /** The cheapest comes first. */
  private attackCellsOf(enemy: number, cell: number, size: number, min: number, max: number): number[] {
    const { snapshot, enemyReach } = this;
    const { ring } = snapshot.scratch;
    const unit = this.enemies[enemy];
    if (!(this.walked & (1 << enemy))) {
      this.walked |= 1 << enemy;
      const walk = snapshot.scratch.enemyWalks.walkOf(snapshot, unit, this.stands);
      snapshot.meter.addCells(walk.cells.length);
      enemyReach.record(enemy, walk);
    }
    const count = snapshot.arena.around(snapshot.arena.point(cell), size, sizeOf(unit), min, max, ring);
    snapshot.meter.addCells(2 + count / 4 + unit.move / 4);
    const attackCells: number[] = [];
    for (let i = 0; i < count; i++) {
      const attackCell = ring[i];
      if (!enemyReach.has(enemy, attackCell) || snapshot.inTheWay(unit, attackCell, this.isImmobile)) continue;
      attackCells.push(attackCell);
      if (enemyReach.costOf(enemy, attackCell) >= enemyReach.costOf(enemy, attackCells[0])) continue;
      attackCells[attackCells.length - 1] = attackCells[0];
      attackCells[0] = attackCell;
    }
    return attackCells;
  }

  private assignCells(incoming: IncomingAttack[], obstacle: ObstacleTest): IncomingAttack[] {
    const matching = new CellMatching((i) => this.reachableCells(incoming[i], obstacle));
    for (let i = 0; i < incoming.length; i++) {
      const { enemy, attackCells } = incoming[i];
      const attackCell = attackCells.find((cell) => matching.isFree(cell) && this.isClear(enemy, cell, obstacle));
      if (attackCell !== undefined) matching.put(i, attackCell);
      else matching.assign(i);
    }
    for (let i = 0; i < incoming.length; i++) incoming[i].attackCell = matching.assigned[i] ?? -1;
    return incoming.filter(({ attackCell }) => attackCell >= 0);
  }

  private isClear(enemy: number, attackCell: number, obstacle: ObstacleTest): boolean {
    const { enemyReach } = this;
    for (let cell = attackCell; cell >= 0; cell = enemyReach.parentOf(enemy, cell)) {
      if (obstacle(this.enemies[enemy], cell)) return false;
    }
    return true;
  }

  private reachableCells(attack: IncomingAttack, obstacle: ObstacleTest): number[] {
    const { enemy, attackCells, checked } = attack;
    attack.checked = true;
    if (!checked) attack.attackCells = attackCells.filter((cell) => this.hasWayAround(enemy, cell, obstacle));
    return attack.attackCells;
  }

  /**
   * Whether an enemy can reach a cell in spite of an obstacle. It searches back from the cell until it meets one whose
   * first route is clear. The first costs are an exact estimate, so it looks only at the obstacle's shadow.
   */
  private hasWayAround(enemy: number, attackCell: number, obstacle: ObstacleTest): boolean {
    if (this.isClear(enemy, attackCell, obstacle)) return true;
    const { snapshot, enemyReach } = this;
    const unit = this.enemies[enemy];
    if (obstacle(unit, attackCell)) return false;
    const steps = snapshot.stepsOf(unit, this.stands);
    const dijkstra = snapshot.arena.dijkstra.reset().addSource(attackCell);
    const isTooFar = (cell: number): boolean =>
      dijkstra.costOf(cell) + enemyReach.costOf(enemy, cell) > unit.move * ROUNDING;
    const met = dijkstra.run({
      reversed: true,
      stepCost: (from, to) => (enemyReach.has(enemy, from) && !obstacle(unit, from) ? steps(from, to) : Infinity),
      estimate: (cell) => enemyReach.costOf(enemy, cell),
      isGoal: (cell) => isTooFar(cell) || this.isClear(enemy, cell, obstacle),
    });
    snapshot.meter.addCells(2 * dijkstra.count);
    return met >= 0 && !isTooFar(met);
  }
}

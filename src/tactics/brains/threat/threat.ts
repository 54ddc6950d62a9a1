// What can hit a cell before a unit's next turn. Each enemy near enough is walked once, on demand, over the board as it
// will be: without the unit that is deciding, or its allies that have yet to move. Its posts against a cell are those
// in range of it that it reached. The victim would itself block the way to some of them, which matters in a doorway
// and nowhere else, so the walk is done again only when an attacker finds no other post. Then a cell holds one attacker.
import type { Combatant, Exchange } from '../../rules.js';
import { MOST_TRACKED } from '../board/enemy-reach.js';
import { expectedDamage } from '../board/probability.js';
import { rangeOf, type Scene, sizeOf } from '../board/snapshot.js';
import { Seating } from './cell-matching.js';

/** One enemy's attack on a cell. */
export interface Menace {
  /** An index in `Threat.enemies`. */
  readonly enemy: number;
  readonly blow: Exchange;
  readonly turns: number;
  /** The cell that it would attack from. */
  post: number;
  /** All that it could attack from, the cheapest first. Unless `checked`, the victim may block the way to some. */
  posts: number[];
  checked: boolean;
}

/** Units that stand where an enemy's walk took no account of them. */
type Obstacle = (enemy: Combatant, cell: number) => boolean;

/** A unit that is supposed to have moved to a cell, to stand in the way. */
export interface Guard {
  readonly unit: Combatant;
  readonly cell: number;
}

interface Outlook {
  /** The enemies that count, nearest first. Default: as many as can be tracked, around the deciding unit. */
  readonly tracked?: readonly Combatant[];
  /** Enemies that may fall first, and so leave their cells to others even if they cannot move. */
  readonly mortal?: readonly Combatant[];
}

const NO_GUARDS: readonly Guard[] = [];

/** How many steps away a unit can hit this turn, at most, if no step costs less than `stride`. */
export function radiusOf({ arena }: Scene, unit: Combatant, stride: number): number {
  return (unit.move > 0 && arena.linked ? Infinity : unit.move / stride) + rangeOf(unit)[1];
}

export class Threat {
  /** The nearest first. */
  readonly enemies: readonly Combatant[];
  private readonly scene: Scene;
  private readonly actor: Combatant;
  /** How many steps away each enemy can hit, at most. */
  private readonly radii: number[];
  private readonly isRooted: (other: Combatant) => boolean;
  private walked = 0;
  private readonly stands = (other: Combatant): boolean => other !== this.actor && !this.scene.mayMove(other);

  /** `stride` is the least that a step is taken to cost. */
  constructor(scene: Scene, actor: Combatant, stride: number, { tracked, mortal }: Outlook = {}) {
    this.isRooted = (other) => other.move === 0 && !mortal?.includes(other);
    this.scene = scene;
    this.actor = actor;
    this.enemies = tracked ?? scene.nearest(actor, 'enemies', MOST_TRACKED);
    this.radii = this.enemies.map((enemy) => radiusOf(scene, enemy, stride));
    scene.table.tracks.clear();
  }

  /** A cheap test that rules out most enemies. */
  mightHit(enemy: number, victim: Combatant, cell: number): boolean {
    return this.scene.gapFrom(victim, cell, this.enemies[enemy]) <= this.radii[enemy];
  }

  /** Whether an enemy could hurt an ally where it stands. */
  canHit(enemy: number, ally: Combatant): boolean {
    const cell = this.scene.arena.cell(ally.at);
    return this.mightHit(enemy, ally, cell) && this.menaceOf(enemy, ally, cell) !== undefined;
  }

  /** The attacks that a victim at a cell could suffer together. */
  on(victim: Combatant, cell: number, guards = NO_GUARDS): Menace[] {
    const { enemies } = this;
    const menaces: Menace[] = [];
    for (let enemy = 0; enemy < enemies.length; enemy++) {
      const menace = this.mightHit(enemy, victim, cell) ? this.menaceOf(enemy, victim, cell) : undefined;
      if (!menace) continue;
      let at = menaces.length;
      for (; at > 0 && expectedDamage(menaces[at - 1].blow) < expectedDamage(menace.blow); at--) {
        menaces[at] = menaces[at - 1];
      }
      menaces[at] = menace;
    }
    if (menaces.length === 0) return menaces;
    return this.seatAll(menaces, this.obstacleOf([{ unit: victim, cell }, ...guards]));
  }

  /** The enemies that could end a move on a cell. */
  intruders(cell: number, guards = NO_GUARDS): Menace[] {
    const { scene } = this;
    const at = scene.arena.point(cell);
    const obstacle = this.obstacleOf(guards);
    return this.enemies.flatMap((unit, enemy) => {
      if (scene.arena.gap(at, 1, unit.at, sizeOf(unit)) > this.radii[enemy]) return [];
      const posts = this.postsOf(enemy, cell, 1, 0, 0);
      return this.seatAll([{ enemy, blow: { damage: 0 }, turns: 1, post: -1, posts, checked: false }], obstacle);
    });
  }

  /** The cells that an attacker would cross, its post among them. Only a guard on one of these can stop it. */
  trailOf({ enemy, post }: Menace): number[] {
    const trail = [];
    for (let cell = post; cell >= 0; cell = this.scene.table.tracks.parentOf(enemy, cell)) trail.push(cell);
    return trail;
  }

  private obstacleOf(guards: readonly Guard[]): Obstacle {
    const { scene } = this;
    return (enemy, at) => {
      for (const { unit, cell } of guards) if (scene.overlap(enemy, at, unit, cell)) return true;
      return false;
    };
  }

  private menaceOf(enemy: number, victim: Combatant, cell: number): Menace | undefined {
    const { rules, state, arena, table } = this.scene;
    const unit = this.enemies[enemy];
    const range = rangeOf(unit);
    const turns = rules.turnsBefore ? rules.turnsBefore(state, this.actor, unit) : 1;
    if (turns <= 0) return undefined;
    const posts = this.postsOf(enemy, cell, sizeOf(victim), Math.max(1, range[0]), range[1]);
    const at = arena.point(cell);
    while (posts.length > 0) {
      const from = arena.point(posts[0]);
      const spent = table.tracks.costOf(enemy, posts[0]);
      const blow = rules.threat
        ? rules.threat(state, unit, from, victim, at, spent)
        : rules.attack(state, unit, from, victim, at, spent);
      if (blow) return expectedDamage(blow) > 0 ? { enemy, blow, turns, post: -1, posts, checked: false } : undefined;
      posts.shift();
    }
    return undefined;
  }

  /** The cheapest comes first. */
  private postsOf(enemy: number, cell: number, size: number, min: number, max: number): number[] {
    const { scene } = this;
    const { tracks, ring } = scene.table;
    const unit = this.enemies[enemy];
    if (!(this.walked & (1 << enemy))) {
      this.walked |= 1 << enemy;
      this.walk(unit, scene.stepsOf(unit, this.stands));
      tracks.record(enemy, scene.arena.flood);
    }
    const count = scene.arena.around(scene.arena.point(cell), size, sizeOf(unit), min, max, ring);
    const posts: number[] = [];
    for (let i = 0; i < count; i++) {
      const post = ring[i];
      if (!tracks.has(enemy, post) || scene.inTheWay(unit, post, this.isRooted)) continue;
      posts.push(post);
      if (tracks.costOf(enemy, post) >= tracks.costOf(enemy, posts[0])) continue;
      posts[posts.length - 1] = posts[0];
      posts[0] = post;
    }
    return posts;
  }

  private walk(unit: Combatant, stepCost: (from: number, to: number) => number): void {
    const { arena } = this.scene;
    arena.flood.reset().addSource(arena.cell(unit.at)).run({ stepCost, budget: unit.move });
  }

  private seatAll(menaces: Menace[], obstacle: Obstacle): Menace[] {
    const seating = new Seating((i) => this.checkedPosts(menaces[i], obstacle));
    for (let i = 0; i < menaces.length; i++) {
      const { enemy, posts } = menaces[i];
      const post = posts.find((cell) => seating.isFree(cell) && this.isClear(enemy, cell, obstacle));
      if (post !== undefined) seating.put(i, post);
      else seating.seat(i);
    }
    for (let i = 0; i < menaces.length; i++) menaces[i].post = seating.seats[i] ?? -1;
    return menaces.filter(({ post }) => post >= 0);
  }

  private isClear(enemy: number, post: number, obstacle: Obstacle): boolean {
    const { tracks } = this.scene.table;
    for (let cell = post; cell >= 0; cell = tracks.parentOf(enemy, cell)) {
      if (obstacle(this.enemies[enemy], cell)) return false;
    }
    return true;
  }

  private checkedPosts(menace: Menace, obstacle: Obstacle): number[] {
    const { enemy, posts, checked } = menace;
    menace.checked = true;
    if (checked || posts.every((post) => this.isClear(enemy, post, obstacle))) return posts;
    const unit = this.enemies[enemy];
    const steps = this.scene.stepsOf(unit, this.stands);
    this.walk(unit, (from, to) => (obstacle(unit, to) ? Infinity : steps(from, to)));
    menace.posts = posts.filter((post) => this.scene.arena.flood.costOf(post) < Infinity);
    return menace.posts;
  }
}

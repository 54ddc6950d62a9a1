// Local search over lines of play. It changes a turn or the order of a line, plays the rest again as nearly as it can,
// and keeps the result unless it is much worse. Turns that the change has made impossible, and any that it has added,
// are filled in greedily. So one lucky change, such as a push, is enough to find all that follows from it.
import type { Random } from '../../../core/random.js';
import type { Combatant } from '../../rules.js';
import { effectiveHp, maxHpOf } from '../board/combatant.js';
import { type Candidate, stopAt } from '../board/move-generator.js';
import { expectedDamage, killChance, maxDamage } from '../board/probability.js';
import type { PlannedTurn } from '../memory/memory.js';
import { isTelling } from '../scoring/action-terms.js';
import type { Position } from './position.js';

/** What a climb is after. */
export interface Aim {
  /** The higher the better. It may give any score under `floor` to a line that cannot reach that. */
  scoreOf(line: Position, floor: number): Generator<void, number>;
  /** How much worse a line may be and still be climbed from. */
  readonly slack: number;
  /** A score that ends the climb. */
  readonly enough: number;
  /** How much greedy turns care for damage to an enemy, where 1 is usual. */
  appealOf(enemy: Combatant): number;
  /** By unit, the cells that it may go out of its way to pass. */
  readonly waypoints?: ReadonlyMap<string, readonly number[]>;
  /** What greedy turns make of a cell, in hit points. */
  cellHint?(unit: Combatant, cell: number): number;
}

/** The best line of a climb. */
export interface Summit {
  readonly line: Position;
  readonly score: number;
}

/** A turn to take if it can be. Without a `cell`, the unit does whatever looks best. */
type Wish = Pick<PlannedTurn, 'unit'> & Partial<PlannedTurn>;

/** How often a change is to the order, and how often to the route of a unit with waypoints. The rest are to a turn. */
const [REORDER, REROUTE] = [0.2, 0.3];
/** How often a second change follows at once, to cross a line that is worse. */
const TWICE = 0.25;
/** How often a changed turn is a plain move, and how often it is the same action from another cell. */
const [PLAIN_MOVE, SAME_ACTION] = [0.25, 0.25];
/** How much likelier an action is to be tried if its forecast tells nothing. */
const SETUP_ODDS = 3;
/** A climb ends after this many tries in a row that meet no new position. */
const MAX_STALE = 25;

export class Climber {
  private readonly root: Position;
  private readonly aim: Aim;
  private readonly random: Random;

  constructor(root: Position, aim: Aim, random: Random) {
    this.root = root;
    this.aim = aim;
    this.random = random;
  }

  /** Plays a line as nearly as it can, and then every turn that is left. */
  play(wishes: readonly Wish[], from = this.root): Position {
    const left = [...wishes];
    let at = from;
    while (at.ready.length > 0) {
      const { ready } = at;
      const next = left.findIndex(({ unit }) => ready.some(({ id }) => id === unit));
      const wish: Wish = next < 0 ? { unit: this.pick(ready).id } : left.splice(next, 1)[0];
      at = this.grant(at, ready.find(({ id }) => id === wish.unit) as Combatant, wish, left);
    }
    return at;
  }

  /** Climbs until the meter reads `until`, and returns the best line that it met. */
  *climb(start: Position, until: number): Generator<void, Summit> {
    const { aim, random } = this;
    const { meter } = this.root.tree;
    let current = { line: start, score: yield* aim.scoreOf(start, -Infinity) };
    let best = current;
    for (let stale = 0; meter.work < until && best.score < aim.enough && stale < MAX_STALE && start.parent; stale++) {
      const { size } = this.root;
      let line = this.change(current.line);
      if (random.chance(TWICE)) line = this.change(line);
      const floor = current.score - aim.slack * random.next() * random.next();
      const score = line === current.line ? current.score : yield* aim.scoreOf(line, floor);
      if (score >= floor) current = { line, score };
      if (score > best.score) best = current;
      if (this.root.size > size) stale = 0;
      meter.addTry();
      if (meter.isDue()) yield;
    }
    return best;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.random.int(0, items.length - 1)];
  }

  private change(end: Position): Position {
    const { random } = this;
    const { line } = end;
    const index = random.int(0, line.length - 1);
    const at = line[index].parent as Position;
    const rest: Wish[] = line.slice(index).map(({ turn }) => turn as PlannedTurn);
    const unit = this.pick(at.ready);
    const own = rest.findIndex((wish) => wish.unit === unit.id);
    const [old = { unit: unit.id }] = own < 0 ? [] : rest.splice(own, 1);
    const kind = random.next();
    const waypoints = this.aim.waypoints?.get(unit.id);
    let wish: Wish;
    if (kind < REORDER && own > 0) wish = old;
    else if (waypoints && kind > 1 - REROUTE)
      wish = { ...(random.chance(0.5) ? old : this.otherTurn(at, unit, old)), via: this.pick(waypoints) };
    else wish = this.otherTurn(at, unit, old);
    // Later units keep to their turns, or think again, since the change may have given them something better.
    const forget = random.next() < 0.5 ? 0 : random.next() + 0.3;
    return this.play([wish, ...rest.map((each) => (random.next() < forget ? { unit: each.unit } : each))], at);
  }

  private otherTurn(at: Position, unit: Combatant, old: Wish): Wish {
    const { moves, stops, actions } = at.choicesOf(unit);
    const kind = this.random.next();
    if (stops.length > 0 && (actions.size === 0 || kind < PLAIN_MOVE))
      return { unit: unit.id, cell: moves.cells[this.pick(stops)], action: null };
    let action = old.action;
    if (!action || !actions.has(action) || kind < 1 - SAME_ACTION) {
      let total = 0;
      for (const [key, [{ forecast, blow, target }]] of actions) {
        const appeal = blow && target ? Math.sqrt(this.aim.appealOf(target)) : 1;
        const odds = forecast && isTelling(forecast) ? appeal : SETUP_ODDS;
        total += odds;
        if (this.random.next() * total < odds) action = key;
      }
    }
    const { cellIndex } = this.pick(actions.get(action as string) ?? []);
    return { unit: unit.id, cell: moves.cells[cellIndex], action };
  }

  /** Takes the wished turn, or else its action from another cell, or else the turn that looks best. */
  private grant(at: Position, unit: Combatant, { cell, action, via }: Wish, later: readonly Wish[]): Position {
    const { moves, stops, actions } = at.choicesOf(unit);
    const same = action ? actions.get(action) : undefined;
    const exact = same?.find(({ cellIndex }) => moves.cells[cellIndex] === cell);
    if (exact) return at.after(unit, exact, action as string, via);
    const stop = action === null ? stops.find((cellIndex) => moves.cells[cellIndex] === cell) : undefined;
    if (stop !== undefined) return at.after(unit, stopAt(stop), null, via);

    const { typicalHp } = at.snapshot;
    let best: { candidate: Candidate; key: string | null; score: number } | undefined;
    const consider = (candidate: Candidate, key: string | null, gain: number): void => {
      const there = moves.cells[candidate.cellIndex];
      const isWanted = later.some((wish) => wish.cell === there);
      const luck = this.random.next() * 0.1 - (isWanted ? 0.15 : 0);
      const score = gain + (this.aim.cellHint?.(unit, there) ?? 0) + luck * typicalHp;
      if (!best || score > best.score) best = { candidate, key, score };
    };
    for (const [key, candidates] of same ? ([[action as string, same]] as const) : actions)
      for (const candidate of candidates) consider(candidate, key, this.gainOf(at, unit, candidate));
    if (!same) for (const cellIndex of stops) consider(stopAt(cellIndex), null, 0);
    const { candidate, key } = best ?? { candidate: stopAt(0), key: null };
    return at.after(unit, candidate, key);
  }

  /** A rough value of an action, from its forecast alone. */
  private gainOf({ snapshot }: Position, unit: Combatant, { forecast, target, blow }: Candidate): number {
    let gain = -(forecast?.cost ?? 0);
    for (const impact of forecast?.impacts ?? []) {
      const other = impact.unit === target?.id ? target : snapshot.find(impact.unit);
      if (!other) continue;
      const life = effectiveHp(other);
      const harm =
        Math.min(life, maxDamage(impact)) * (impact.chance ?? 1) + killChance(impact, life) * snapshot.typicalHp;
      if (snapshot.relationTo(other) === 'enemy') gain += harm * this.aim.appealOf(other);
      else gain += Math.min(impact.heal ?? 0, maxHpOf(other) - other.hp) - harm * (other.leader ? 4 : 1);
    }
    const survives = blow && target ? 1 - killChance(blow, effectiveHp(target)) : 1;
    const counter = forecast?.counter ? survives * expectedDamage(forecast.counter) : 0;
    return gain - counter * (unit.leader ? 2 : 0.5);
  }
}

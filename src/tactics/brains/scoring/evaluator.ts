// Scores every cell, action and target of one unit. Danger is the dear part of a score and can only lower it, so it is
// worked out just for the choices that could still be the best without it.

import type { Choice, Options } from '../board/move-generator.js';
import { lifeAheadOf, type Scene } from '../board/snapshot.js';
import type { Squad } from '../squad/squad.js';
import { Danger } from '../threat/unit-risk.js';
import { Deed } from './action-terms.js';
import type { Temper } from './effective-weights.js';
import { Position } from './position-terms.js';
import { type Entry, Tally } from './weights.js';

export interface Scored {
  readonly choice: Choice;
  /** Without danger, until `settled`. */
  score: number;
  settled: boolean;
  readonly whim: number;
}

/** What an attack on the team's agreed target is worth, in usual units. */
const FOCUS = 0.4;

export class Judge {
  readonly options: Options;
  readonly position: Position;
  readonly scored: Scored[] = [];
  readonly ruledOut: { readonly choice: Choice; readonly flaw: string }[] = [];
  private readonly scene: Scene;
  private readonly temper: Temper;
  private readonly danger: Danger;
  private readonly deed: Deed;
  private readonly tally = new Tally();

  constructor(scene: Scene, squad: Squad, member: number, temper: Temper) {
    const options = squad.members[member];
    const { weights, lead, patient } = temper;
    this.scene = scene;
    this.options = options;
    this.temper = temper;
    this.danger = new Danger(scene, squad, member);
    this.position = new Position(scene, options, weights, this.danger, squad.claims(member), lead, patient);
    this.deed = new Deed(scene, squad, member, weights, this.danger);
    this.list();
  }

  /** The first of the best, so a tie goes to the cheaper walk and the nearer target. */
  best(): Scored {
    let best = this.settle(this.scored.reduce((top, each) => (each.score > top.score ? each : top)));
    for (const each of this.scored) if (each.score > best.score && this.settle(each).score > best.score) best = each;
    return best;
  }

  settle(scored: Scored): Scored {
    if (scored.settled) return scored;
    this.tally.total = scored.score;
    this.weighDanger(scored.choice, this.tally);
    scored.score = this.tally.total;
    scored.settled = true;
    return scored;
  }

  /** Whether a choice that attacks nobody passes up an attack or a way forward, other than to keep to a ward. */
  isHoldingBack({ choice: { stop } }: Scored): boolean {
    const { options, position } = this;
    const way = position.toGoal ?? position.approach;
    if (options.canAttack || (position.toGoal && stop === 0)) return true;
    if (!way) return false;
    const ahead = way.reduce((best, cost, i) => (options.isFree(i) && cost < way[best] ? i : best), stop);
    if (ahead === stop) return false;
    return this.danger.at(options.cells[ahead]).length > 0 || (way[stop] >= way[0] && this.temper.weights.escort === 0);
  }

  /** The working of a score. */
  termsOf({ choice, whim }: Scored): Entry[] {
    const tally = new Tally();
    tally.entries = [];
    this.position.weigh(choice.stop, tally);
    this.weighAction(choice, whim, tally);
    this.weighDanger(choice, tally);
    return tally.entries;
  }

  private list(): void {
    const { options, temper, tally } = this;
    const random = temper.whims;
    const isSound = (choice: Choice): boolean => options.isFree(choice.stop) && !this.deed.flaw(choice);
    const attackOnly = temper.mustAttack && options.actions.some((choice) => choice.blow && isSound(choice));
    const places: number[] = [];
    const consider = (choice: Choice): void => {
      // Whims mostly change what a unit attacks, and only a little where it walks, so that it does not wander.
      const whim = random ? random.next() * temper.folly * this.scene.scale * (choice.forecast ? 1 : 0.1) : 0;
      tally.total = places[choice.stop];
      this.weighAction(choice, whim, tally);
      this.scored.push({ choice, score: tally.total, settled: false, whim });
    };
    for (let stop = 0; stop < options.cells.length; stop++) {
      tally.total = 0;
      if (options.isFree(stop)) this.position.weigh(stop, tally);
      places.push(tally.total);
      if (options.isFree(stop) && !attackOnly)
        consider({ stop, target: undefined, forecast: undefined, blow: undefined });
    }
    for (const choice of options.actions) {
      if (!options.isFree(choice.stop) || (attackOnly && !choice.blow)) continue;
      const flaw = this.deed.flaw(choice);
      if (flaw) this.ruledOut.push({ choice, flaw });
      else consider(choice);
    }
  }

  private weighAction(choice: Choice, whim: number, tally: Tally): void {
    const { rules, state, arena, scale } = this.scene;
    const { unit, cells } = this.options;
    this.deed.weigh(choice, tally);
    if (choice.blow?.unit === this.temper.focus) tally.add('focus', FOCUS, scale);
    tally.add('whim', 1, whim);
    const extra = rules.terms?.(state, unit, arena.point(cells[choice.stop]), choice.forecast?.step);
    if (extra) for (const name of Object.keys(extra).sort()) tally.add(name, 1, extra[name]);
  }

  private weighDanger(choice: Choice, tally: Tally): void {
    const { scene, danger, deed } = this;
    const { weights } = this.temper;
    const { unit, cells } = this.options;
    if (weights.threat + weights.death + weights.escape === 0 || this.position.wins(choice.stop)) return;
    const menaces = danger.at(cells[choice.stop]);
    if (menaces.length === 0) return;
    const { lives, threat } = danger;
    const before: [number, number][] = [];
    let goesOn = 1;
    for (const impact of choice.forecast?.impacts ?? []) {
      const victim = deed.victimOf(choice, impact);
      const enemy = victim ? threat.enemies.indexOf(victim) : -1;
      if (!victim || enemy < 0) continue;
      const felled = deed.chanceToFell(impact, victim);
      if (victim.leader && scene.enemies.every(({ team }) => team === victim.team)) goesOn *= 1 - felled;
      before.unshift([enemy, lives[enemy]]);
      lives[enemy] *= 1 - (impact.stun ? (impact.chance ?? 1) : felled);
    }
    const life = Math.max(0, lifeAheadOf(unit));
    const counter = choice.forecast?.counter;
    const answered = deed.chanceOfCounter(choice);
    const peril = danger.peril(menaces, life, counter, answered) - danger.peril([], life, counter, answered);
    const damage = goesOn * Math.min(life, danger.damage(menaces, !unit.leader));
    tally.add('threat', weights.threat, -damage);
    tally.add('riposte', Math.min(weights.riposte, weights.threat), Math.min(damage, danger.riposte(menaces)));
    tally.add(
      'death',
      weights.death,
      -goesOn * Math.max(0, peril) * (unit.leader ? 1 : danger.attention(menaces)) * scene.worthOf(unit),
    );
    if (weights.escape > 0) tally.add('escape', weights.escape, -danger.entrapment(cells[choice.stop]) * scene.scale);
    for (const [enemy, was] of before) lives[enemy] = was;
  }
}

// The units as they are shown. They act out a turn's events one beat after another, and then take the true state.

import type { Point } from 'denizen/nav';
import type { BattleEvent, BattleView, UnitView } from 'denizen/tactics';
import { isHidden, type Moment, unitIn } from '../moment.js';
import { exact } from '../numbers.js';
import { capital } from '../text.js';
import { between, CELL, gap, type Layout } from './layout.js';

export interface Actor {
  readonly unit: UnitView;
  /** The middle of its cells, in the scene. */
  at: Point;
  /** How far it has hopped or lunged from there. */
  lean: Point;
  hp: number;
  facing: number;
  alpha: number;
  /** From 0 to 1: how white a blow has turned it, and how far it has toppled. */
  flash: number;
  fallen: number;
}

type Tone = 'harm' | 'heal' | 'plain';
type Sign =
  | { readonly kind: 'text'; readonly text: string; readonly tone: Tone }
  | { readonly kind: 'spark' | 'glow' }
  | { readonly kind: 'blast'; readonly radius: number }
  | { readonly kind: 'sweep'; readonly over: readonly Point[]; readonly tone: Tone };

/** Something that shows for a moment and fades. `age` runs from 0 to 1. */
export type VisualEffect = Sign & { age: number; readonly at: Point };

interface Beat {
  readonly seconds: number;
  /** Called with a growing share of the beat, and last with 1. */
  play(share: number): void;
}

type Of<Type> = BattleEvent & { readonly type: Type };

const STILL = { x: 0, y: 0 };
const SECONDS = { step: 0.11, windUp: 0.16, flight: 0.28, blow: 0.3, fall: 0.45, word: 0.35, banner: 0.8 };
const LIFETIMES = { text: 0.95, spark: 0.25, glow: 0.7, blast: 0.5, sweep: 0.9 };

export class Animator {
  /** The battle as it stood before the events now being acted out. */
  view: BattleView;
  actors = new Map<string, Actor>();
  flourishes: VisualEffect[] = [];
  missile: { readonly by: UnitView; readonly at: Point; readonly heading: number } | undefined;
  banner: { readonly team: string; readonly share: number } | undefined;

  private readonly layout: Layout;
  private next: BattleView;
  private beats: Beat[] = [];
  private elapsed = 0;
  /** While a turn with an ability is scripted, its area stands in for the unit's own. */
  private abilityArea: number | undefined;
  /** The turn being scripted has an ability that is aimed at a cell, whose strikes need no wind-up. */
  private isCasting = false;

  constructor(layout: Layout, view: BattleView) {
    this.layout = layout;
    this.view = this.next = view;
    this.settle();
  }

  get isActing(): boolean {
    return this.beats.length > 0;
  }

  /** Acts out the events that led to a moment, cutting short whatever came before. */
  perform(events: readonly BattleEvent[], moment: Moment): void {
    this.settle();
    this.next = moment.view;
    this.isCasting = false;
    for (const event of events) this.script(event, moment.all);
    if (!this.isActing) this.settle();
  }

  /** Returns whether anything is still moving. */
  advance(seconds: number): boolean {
    for (const flourish of this.flourishes) flourish.age += seconds / LIFETIMES[flourish.kind];
    this.flourishes = this.flourishes.filter(({ age }) => age < 1);
    if (this.isActing) this.elapsed += seconds;
    while (this.isActing) {
      const [beat] = this.beats;
      const isOver = this.elapsed >= beat.seconds;
      beat.play(isOver ? 1 : this.elapsed / beat.seconds);
      if (!isOver) break;
      this.elapsed -= beat.seconds;
      this.beats.shift();
      if (!this.isActing) this.settle();
    }
    return this.isActing || this.flourishes.length > 0;
  }

  /** Skips to the end. */
  settle(): void {
    this.view = this.next;
    this.beats = [];
    this.elapsed = 0;
    this.missile = this.banner = undefined;
    this.actors = new Map(this.view.units.map((unit) => [unit.id, this.actorFor(unit)]));
  }

  private actorFor(unit: UnitView): Actor {
    const facing = this.actors.get(unit.id)?.facing ?? (unit.at.x < this.layout.width / 2 ? 1 : -1);
    const at = this.layout.middle(unit.at, unit.size);
    return { unit, at, lean: STILL, hp: unit.hp, facing, alpha: 1, flash: 0, fallen: 0 };
  }

  private beat(seconds: number, play: Beat['play'] = () => {}): void {
    this.beats.push({ seconds, play });
  }

  /** Shows a flourish at a unit, unless the fog hides it by then. */
  private show(actor: Actor, sign: Sign): void {
    this.beat(0, () => {
      const rise = sign.kind === 'text' ? ((actor.unit.size - 1) * CELL) / 2 : 0;
      if (actor.alpha > 0) this.flourishes.push({ ...sign, age: 0, at: { x: actor.at.x, y: actor.at.y - rise } });
    });
  }

  private say(actor: Actor, text: string, tone: Tone = 'plain'): void {
    this.show(actor, { kind: 'text', text, tone });
  }

  private isSeen(cell: Point): boolean {
    return this.next.visible?.[this.layout.index(cell)] ?? true;
  }

  /** A unit that comes on from the fog, or from nowhere. */
  private enter(unit: UnitView | undefined): Actor | undefined {
    return unit && this.actors.set(unit.id, { ...this.actorFor(unit), alpha: 0 }).get(unit.id);
  }

  private script(event: BattleEvent, all: BattleView): void {
    // The fog may hide who strikes and still show who is struck.
    const isSecret = isHidden(event, this.next);
    const shown = (id: string): Actor | undefined =>
      !isSecret || unitIn(this.view, id) || unitIn(this.next, id) ? this.actors.get(id) : undefined;
    const actor = 'unit' in event && (event.type === 'fall' || !isSecret) ? shown(event.unit) : undefined;
    const target = 'target' in event ? shown(event.target) : undefined;
    if (event.type === 'done') [this.abilityArea, this.isCasting] = [undefined, false];
    if (event.type === 'phase') {
      this.beat(SECONDS.banner, (share) => {
        this.banner = share < 1 ? { team: event.team, share } : undefined;
      });
    } else if (event.type === 'move')
      this.walk(this.actors.get(event.unit) ?? this.enter(unitIn(all, event.unit)), event);
    else if (event.type === 'arrive') this.fade(this.enter(unitIn(this.next, event.unit)), (share) => share);
    else if (event.type === 'leave') this.fade(actor, (share) => 1 - share);
    else if (event.type === 'strike' && target) this.strike(actor, target, event);
    else if (event.type === 'heal' && target) this.change(target, event.amount, event.hp);
    else if (event.type === 'wake') {
      for (const sleeper of event.units.flatMap((id) => this.actors.get(id) ?? [])) this.say(sleeper, '!', 'harm');
    } else if (actor) this.scriptFor(actor, event);
  }

  private scriptFor(actor: Actor, event: BattleEvent): void {
    if (event.type === 'health') this.change(actor, event.amount, event.hp);
    else if (event.type === 'again' || event.type === 'open') {
      this.say(actor, event.type === 'again' ? 'Again!' : capital(event.chest ?? 'opens'));
      this.beat(SECONDS.word);
    } else if (event.type === 'fall') {
      this.beat(SECONDS.fall, (share) => {
        [actor.fallen, actor.alpha] = [Math.min(1, 2 * share), Math.min(actor.alpha, 2 - 2 * share)];
      });
    } else if (event.type === 'effect' && event.change === 'gained') {
      this.say(actor, capital(event.effect));
      this.beat(SECONDS.word);
    } else if (event.type === 'ability' || event.type === 'cast') {
      this.say(actor, `${capital(event.ability)}!`);
      this.beat(SECONDS.word, (share) => {
        actor.lean = { x: 0, y: -8 * Math.sin(Math.PI * share) };
      });
      const { area, on } = this.view.abilities[event.ability];
      [this.abilityArea, this.isCasting] = event.type === 'cast' ? [0, true] : [area, false];
      if (event.type !== 'cast') return;
      const over = event.cells.map((cell) => this.layout.center(cell));
      this.show(actor, { kind: 'sweep', over, tone: on === 'enemy' ? 'harm' : 'heal' });
      this.beat(SECONDS.flight);
    }
  }

  private fade(actor: Actor | undefined, alpha: (share: number) => number): void {
    if (!actor) return;
    this.beat(SECONDS.word, (share) => {
      actor.alpha = alpha(share);
    });
  }

  private walk(actor: Actor | undefined, { path, ambushedBy, pushed }: Of<'move'>): void {
    if (!actor) return;
    // A view names the brains of its own side only, and that side is never lost in the fog.
    const isFriend = !!unitIn(this.view, actor.unit.id)?.brain;
    for (let i = 1; i < path.length; i++) {
      const [from, to] = [path[i - 1], path[i]].map((cell) => this.layout.middle(cell, actor.unit.size));
      const [before, after] = [path[i - 1], path[i]].map((cell) => Number(isFriend || this.isSeen(cell)));
      this.beat(before || after ? SECONDS.step * Math.min(2.5, gap(from, to) / CELL) : 0, (share) => {
        actor.at = between(from, to, share);
        actor.alpha = before + (after - before) * share;
        if (pushed) return;
        actor.lean = { x: 0, y: -5 * Math.sin(Math.PI * share) };
        actor.facing = Math.sign(to.x - from.x) || actor.facing;
      });
    }
    if (ambushedBy !== undefined) this.say(actor, 'Ambush!', 'harm');
  }

  /** A lunge at a neighbor, or a shot at anyone further. */
  private windUp(striker: Actor, target: Actor): void {
    const isClose = (): boolean => gap(striker.at, target.at) < (CELL * (striker.unit.size + target.unit.size)) / 1.4;
    this.beat(SECONDS.windUp, (share) => {
      striker.facing = Math.sign(target.at.x - striker.at.x) || striker.facing;
      const toward = { x: target.at.x - striker.at.x, y: target.at.y - striker.at.y };
      const reach = isClose() ? 70 * share * (share - 0.6) : -5 * share;
      striker.lean = between(STILL, toward, reach / gap(STILL, toward));
    });
    const flight: Beat = {
      get seconds(): number {
        return isClose() ? 0 : SECONDS.flight;
      },
      play: (share) => {
        const { x, y } = between(striker.at, target.at, share);
        const rise = target.at.y - striker.at.y - 80 * (1 - 2 * share);
        const at = { x, y: y - 80 * share * (1 - share) };
        const heading = Math.atan2(rise, target.at.x - striker.at.x);
        this.missile = share < 1 ? { by: striker.unit, at, heading } : undefined;
      },
    };
    this.beats.push(flight);
  }

  private strike(striker: Actor | undefined, target: Actor, event: Of<'strike'>): void {
    if (striker && event.kind !== 'splash' && !this.isCasting) this.windUp(striker, target);
    const area = event.kind === 'attack' ? (this.abilityArea ?? striker?.unit.area) : 0;
    if (area) this.show(target, { kind: 'blast', radius: (area + 0.4) * CELL });
    if (event.hit) this.show(target, { kind: 'spark' });
    if (event.damage > 0) this.say(target, `−${exact(event.damage)}`, 'harm');
    else this.say(target, event.hit ? 'Blocked' : 'Miss');
    this.beat(SECONDS.blow / (event.kind === 'splash' ? 2 : 1), (share) => {
      if (striker) striker.lean = between(striker.lean, STILL, share);
      target.hp = event.hp + event.damage * (1 - share);
      target.flash = event.hit ? 1 - share : 0;
      const sway = event.hit ? 4 * Math.sin(6 * Math.PI * share) * (1 - share) : 14 * Math.sin(Math.PI * share);
      target.lean = { x: -target.facing * sway, y: 0 };
    });
  }

  private change(actor: Actor, amount: number, hp: number): void {
    if (amount > 0) this.show(actor, { kind: 'glow' });
    if (amount !== 0)
      this.say(actor, `${amount < 0 ? '−' : '+'}${exact(Math.abs(amount))}`, amount < 0 ? 'harm' : 'heal');
    this.beat(SECONDS.word, (share) => {
      actor.hp = hp - amount * (1 - share);
    });
  }
}

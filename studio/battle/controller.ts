// The user's hand on a battle: what is selected, pointed at and half ordered. The picture and the cards both read it.

import type { Point, Reach } from 'denizen/nav';
import type { Battle, BattleCommand, BattleEvent, BattleView, Orders, UnitView } from 'denizen/tactics';
import type { Session } from '../run/session.js';
import { Signal } from '../run/signal.js';
import { Animator } from './board/animator.js';
import { Layout, sameCell } from './board/layout.js';
import { awaiting, momentOf, unitIn } from './moment.js';
import type { Outlook } from './outlook.js';
import { computeOverlays, type Overlay, type OverlayData } from './overlays.js';
import { type Choice, castOf, cellAimedAt, PendingTurn } from './pending-turn.js';
import { thinkInSlices } from './sliced-thinking.js';

export type BattleSession = Session<Battle, BattleCommand, BattleEvent>;

/** The overlays outlive a run, since each edit of the world starts another. */
const shown = new Set<Overlay>();

/** With more units than this, threat and intentions are worked out once a phase while brains play. */
const LARGE_BATTLE = 60;

export class BattleController {
  readonly changed = new Signal();
  readonly session: BattleSession;
  readonly layout: Layout;
  readonly troupe: Animator;
  readonly overlays: ReadonlySet<Overlay> = shown;
  /** The cell under the pointer, or the keyboard's. */
  cursor: Point | undefined;
  selected: UnitView | undefined;
  reach: Reach | undefined;
  draft: PendingTurn | undefined;
  insight: OverlayData = {};
  /** The user's side, which is remembered after its last unit has fallen. */
  side: string | undefined;

  private events: BattleEvent[] = [];
  private selectedId: string | undefined;
  /** Threat and intentions as last worked out, and the phase through which they may be kept. */
  private survey: { readonly insight: OverlayData; readonly phase: string | undefined } | undefined;
  private stopPondering = (): void => {};
  private release = (): void => {};

  constructor(session: BattleSession) {
    this.session = session;
    const { view } = momentOf(session.sim);
    this.layout = new Layout(view.board);
    this.troupe = new Animator(this.layout, view);
    this.takeStock();
  }

  /** The battle as it is shown, which lags behind during an animation. */
  get view(): BattleView {
    return this.troupe.view;
  }

  /** The action to show a forecast of: the one aimed, or the one that a click would aim. */
  get preview(): Choice | undefined {
    const { cursor, draft } = this;
    const pointed = cursor && this.choiceFor(cursor);
    // An ability that is aimed at a cell follows the cursor.
    return castOf(pointed) === undefined ? (draft?.aim ?? pointed) : pointed;
  }

  /** What the previewed action, or else the move to the stop, would do. */
  get outlook(): Outlook | undefined {
    const subject = this.preview ?? this.draft?.stop;
    return subject && this.draft?.outlook(subject);
  }

  /** Follows the session until the function that is returned is called. */
  follow(): () => void {
    const { session } = this;
    const stops = [
      session.happened.on((event) => session.jumping || this.events.push(event)),
      session.moved.on(() => this.perform()),
      session.changed.on(() => this.isStale() && this.takeStock()),
    ];
    this.perform();
    return () => {
      for (const stop of [...stops, this.stopPondering, this.release]) stop();
    };
  }

  /** Moves the animation on. Returns whether there is more of it. */
  animate(seconds: number): boolean {
    const wasActing = this.troupe.isActing;
    const isMoving = this.troupe.advance(seconds * this.session.speed);
    if (wasActing && !this.troupe.isActing) this.takeStock();
    return isMoving;
  }

  unitAt(cell: Point): UnitView | undefined {
    return this.view.units.find(
      ({ at, size }) =>
        Math.abs(at.x - cell.x) < size && this.layout.footprint(at, size).some((own) => sameCell(own, cell)),
    );
  }

  point(cell: Point | undefined): void {
    const cursor = cell && this.layout.contains(cell) ? cell : undefined;
    if (sameCell(cursor, this.cursor)) return;
    this.cursor = cursor;
    this.changed.emit();
  }

  /** A click on a cell. A first one proposes a stop or an action, and a second on the same cell carries it out. */
  choose(cell: Point): void {
    this.hurry();
    const { draft } = this;
    const unit = this.unitAt(cell);
    const choice = this.choiceFor(cell);
    this.point(cell);
    if (draft && sameCell(cell, draft.stop) && castOf(choice) === undefined) {
      if (draft.aim && draft.aim.step.target !== draft.unit.id) this.stopAt(cell);
      else if (draft.canScout && !draft.aim) this.scout();
      else this.confirm();
    } else if (choice && choice === draft?.aim) this.confirm();
    else if (choice) this.aim(choice);
    else if (draft?.canStopAt(cell)) this.stopAt(cell);
    else this.session.select(unit?.id);
  }

  aim(choice: Choice): void {
    this.stopAt(choice.from, choice);
  }

  /** Aims at the next action from the stop or, with no stop, at the first enemy within reach. */
  aimNext(): void {
    const { draft, view } = this;
    if (!draft) return;
    const list = draft.stop ? draft.offered : view.units.flatMap((unit) => draft.choiceOn(unit) ?? []);
    const next = list.at(draft.aim ? (list.indexOf(draft.aim) + 1) % list.length : 0);
    if (!next) return;
    this.cursor = next.step.target === draft.unit.id ? next.from : cellAimedAt(view, next.step);
    this.aim(next);
  }

  /** Carries out the move and the aimed action. */
  confirm(): void {
    this.order(this.draft?.orders(this.draft.aim?.step));
  }

  /** Carries out the move alone, and ends the unit's turn. */
  wait(): void {
    this.order(this.draft?.orders());
  }

  /** Carries out the move, and leaves the unit free to act. */
  scout(): void {
    this.order(this.draft && { ...this.draft.orders(), partial: true });
  }

  /** Takes back the last thing that was proposed. */
  back(): void {
    const { draft } = this;
    if (draft?.aim) this.stopAt(draft.stop);
    else if (draft?.stop && !draft.unit.moved) this.stopAt(undefined);
    else this.session.select(undefined);
  }

  endPhase(): void {
    // While the enemy's last move is still being shown, the key was not meant for the phase that follows it.
    const isOurs = [this.view, momentOf(this.session.sim).view].every((view) => awaiting(view).length > 0);
    if (isOurs) this.give({ type: 'endPhase' });
  }

  /** Selects the user's next unit that has yet to act or, with none, the next of all. */
  selectNext(): void {
    this.hurry();
    const ready = awaiting(this.view);
    const units = ready.length > 0 ? ready : this.view.units;
    const next = units.at((units.findIndex(({ id }) => id === this.selectedId) + 1) % units.length);
    this.point(next?.at);
    this.session.select(next?.id);
  }

  toggle(overlay: Overlay): void {
    if (!shown.delete(overlay)) shown.add(overlay);
    this.look();
    this.changed.emit();
  }

  /** What a click on a cell would aim at. */
  private choiceFor(cell: Point): Choice | undefined {
    const { draft } = this;
    const unit = castOf(draft?.aim) === undefined ? this.unitAt(cell) : undefined;
    return unit ? draft?.choiceOn(unit) : draft?.choiceAt(cell);
  }

  private stopAt(cell: Point | undefined, aim?: Choice): void {
    if (this.draft) [this.draft.stop, this.draft.aim] = [cell, aim];
    this.changed.emit();
  }

  private order(orders: Orders | undefined): void {
    if (orders) this.give({ type: 'act', ...orders }, orders.partial ? orders.unit : undefined);
  }

  /** An order also sets the run playing, so that the enemy answers it. */
  private give(command: BattleCommand, thenSelect?: string): void {
    if (!this.session.command(command)) return;
    this.session.select(thenSelect);
    this.session.play();
  }

  /** The player never has to wait for an animation. */
  private hurry(): void {
    if (!this.troupe.isActing || awaiting(momentOf(this.session.sim).view).length === 0) return;
    this.troupe.settle();
    this.takeStock();
  }

  private perform(): void {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const events = this.events.splice(0);
    this.troupe.perform(isStill ? [] : events, momentOf(this.session.sim));
    this.stopPondering();
    this.takeStock();
    this.stopPondering = thinkInSlices(this.session);
  }

  /** Works out all that depends on the battle and the selection. Little of it is shown during an animation. */
  private takeStock(): void {
    const { session, troupe } = this;
    const { view, side } = momentOf(session.sim);
    this.release();
    if (troupe.isActing) this.release = session.hold();
    this.side = side ?? (view.ending ? this.side : undefined);
    this.selectedId = session.selected;
    this.selected = unitIn(view, session.selected);
    const unit = troupe.isActing || view.ending ? undefined : this.selected;
    this.draft = unit && awaiting(view).includes(unit) ? new PendingTurn(session.sim, view, unit) : undefined;
    this.reach = this.draft?.reach ?? (unit && session.sim.reach(unit.id, view.team ?? undefined));
    this.look();
    this.changed.emit();
  }

  private isStale(): boolean {
    return this.session.selected !== this.selectedId || (this.survey?.phase !== undefined && !this.session.playing);
  }

  /** The overlays stay up during an animation, or they would blink at every turn. */
  private look(): void {
    const { session, survey } = this;
    const { view } = momentOf(session.sim);
    const isHurried = session.playing && view.units.length > LARGE_BATTLE && awaiting(view).length === 0;
    const phase = isHurried ? `${view.round} ${view.phase}` : undefined;
    if (this.troupe.isActing) {
      const { threat, scores, why, intentions } = this.insight;
      this.insight = {
        ...(shown.has('Threat') && { threat }),
        ...(shown.has('Scores') && { scores, why }),
        ...(shown.has('Intentions') && { intentions }),
      };
      return;
    }
    this.insight = computeOverlays(
      session.sim,
      shown,
      this.selected,
      phase && phase === survey?.phase ? survey.insight : {},
    );
    this.survey = { insight: this.insight, phase };
  }
}

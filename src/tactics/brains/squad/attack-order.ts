// Whether some attacks can all be made, and in what order. Each attacker needs a cell of its own. Whoever stands on that
// cell, or in the way of a blast, must have moved first: to its own attack, or to somewhere that nobody needs.

import type { Options } from '../board/move-generator.js';
import type { Scene } from '../board/snapshot.js';
import type { Offer } from './attack-options.js';

/** Past this many cells tried, the attacks are taken not to fit. */
const MOST_TRIES = 64;

export class Schedule {
  /** The members in the order that they act, those that only step aside among them. */
  readonly order: number[] = [];
  /** Where each member that attacks ends its move, or -1. */
  readonly seats: number[];
  private readonly scene: Scene;
  private readonly members: readonly Options[];
  private readonly roles: readonly Offer[];
  private readonly start: number[];
  private readonly gone: number;
  private places: number[] = [];
  /** The members that are waiting for others, as bits. */
  private waiting = 0;
  private tries = 0;

  private constructor(scene: Scene, members: readonly Options[], roles: readonly Offer[], gone: number, to: number) {
    this.scene = scene;
    this.members = members;
    this.roles = roles;
    this.gone = gone;
    this.start = members.map(({ cells }, member) => (member === gone ? to : cells[0]));
    this.seats = members.map((_, member) => (member === gone ? to : -1));
  }

  /** `roles` are in the order preferred. The member `gone` is taken to have acted already, and moved `to` a cell. */
  static of(
    scene: Scene,
    members: readonly Options[],
    roles: readonly Offer[],
    gone = -1,
    to = -1,
  ): Schedule | undefined {
    const others = roles.filter(({ member }) => member !== gone);
    const schedule = new Schedule(scene, members, others, gone, to);
    return schedule.seat(others.toSorted((a, b) => a.cells.length - b.cells.length)) ? schedule : undefined;
  }

  /** Whether a member at a cell would be on another's seat, or under its blast. */
  hinders(member: number, cell: number): boolean {
    return this.roles.some((role) => role.member !== member && this.isInTheWay(member, cell, role));
  }

  private isInTheWay(member: number, cell: number, role: Offer): boolean {
    if (this.overlap(member, cell, role.member, this.seats[role.member])) return true;
    const { area = 0 } = this.members[role.member].unit;
    const isBlast = role.scatters || role.blows.length > 1;
    return isBlast && this.scene.gapFrom(this.members[member].unit, cell, role.target) <= area;
  }

  private overlap(one: number, cell: number, other: number, otherCell: number): boolean {
    return otherCell >= 0 && this.scene.overlap(this.members[one].unit, cell, this.members[other].unit, otherCell);
  }

  private isTaken(member: number, cell: number, places: readonly number[]): boolean {
    return places.some((place, other) => other !== member && this.overlap(member, cell, other, place));
  }

  private seat(roles: readonly Offer[], next = 0): boolean {
    if (next === roles.length) return this.rehearse();
    const { member, cells } = roles[next];
    for (const cell of cells) {
      if (this.isTaken(member, cell, this.seats)) continue;
      if (++this.tries > MOST_TRIES) break;
      this.seats[member] = cell;
      if (this.seat(roles, next + 1)) return true;
    }
    this.seats[member] = -1;
    return false;
  }

  private rehearse(): boolean {
    this.places = [...this.start];
    this.order.length = this.waiting = 0;
    return this.roles.every(({ member }) => this.send(member));
  }

  /** Has a member take its turn, after whoever it must wait for. */
  private send(member: number): boolean {
    if (member === this.gone || this.order.includes(member)) return true;
    if (this.waiting & (1 << member)) return false;
    this.waiting |= 1 << member;
    const role = this.roles.find((each) => each.member === member);
    if (role && !this.clearWayFor(role)) return false;
    const place = role ? this.seats[member] : this.refugeOf(member);
    if (place === undefined) return false;
    this.places[member] = place;
    this.order.push(member);
    return true;
  }

  private clearWayFor(role: Offer): boolean {
    const openers = this.roles.filter(({ blows }) => blows.some(({ enemy }) => enemy === role.after));
    if (!openers.every(({ member }) => this.send(member))) return false;
    return this.members.every(({ unit }, other) => {
      const blocks = (): boolean => this.isInTheWay(other, this.places[other], role);
      // The harm to one that cannot move is in the price of the attack.
      return other === role.member || unit.move === 0 || !blocks() || (this.send(other) && !blocks());
    });
  }

  private refugeOf(member: number): number | undefined {
    const { cells, holders } = this.members[member];
    const isMate = (stop: number): boolean => this.members.some(({ unit }) => unit === holders[stop]);
    return cells.find(
      (cell, stop) =>
        (!holders[stop] || isMate(stop)) && !this.isTaken(member, cell, this.places) && !this.hinders(member, cell),
    );
  }
}

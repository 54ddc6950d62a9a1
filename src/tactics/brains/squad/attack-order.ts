// Whether some attacks can all be made, and in what order. Each attacker needs a cell of its own. Whoever stands on that
// cell, or in the way of a blast, must have moved first: to its own attack, or to somewhere that nobody needs.

import type { MoveGenerator } from '../board/move-generator.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { AttackOption } from './attack-options.js';

/** After trying this many cells, the search gives up and reports no order. */
const MAX_TRIES = 64;

export class AttackOrder {
  /** The members in the order in which they act, including those that only step aside. */
  readonly order: number[] = [];
  /** Where each member that attacks ends its move, or -1. */
  readonly assigned: number[];
  private readonly snapshot: BattleSnapshot;
  private readonly members: readonly MoveGenerator[];
  private readonly assignments: readonly AttackOption[];
  private readonly start: number[];
  private readonly actedMember: number;
  private places: number[] = [];
  /** The members that are waiting for others, as bits. */
  private waiting = 0;
  private tries = 0;

  private constructor(
    snapshot: BattleSnapshot,
    members: readonly MoveGenerator[],
    assignments: readonly AttackOption[],
    actedMember: number,
    to: number,
  ) {
    this.snapshot = snapshot;
    this.members = members;
    this.assignments = assignments;
    this.actedMember = actedMember;
    this.start = members.map(({ cells }, member) => (member === actedMember ? to : cells[0]));
    this.assigned = members.map((_, member) => (member === actedMember ? to : -1));
  }

  /** `assignments` are in the order preferred. The member `actedMember` is taken to have acted already, and moved `to` a cell. */
  static of(
    snapshot: BattleSnapshot,
    members: readonly MoveGenerator[],
    assignments: readonly AttackOption[],
    actedMember = -1,
    to = -1,
  ): AttackOrder | undefined {
    const others = assignments.filter(({ member }) => member !== actedMember);
    const attackOrder = new AttackOrder(snapshot, members, others, actedMember, to);
    return attackOrder.assign(others.toSorted((a, b) => a.cells.length - b.cells.length)) ? attackOrder : undefined;
  }

  /** Whether a member at a cell would be on another's attack cell, or inside its area attack. */
  obstructs(member: number, cell: number): boolean {
    return this.assignments.some(
      (assignment) => assignment.member !== member && this.isInTheWay(member, cell, assignment),
    );
  }

  private isInTheWay(member: number, cell: number, assignment: AttackOption): boolean {
    if (this.overlap(member, cell, assignment.member, this.assigned[assignment.member])) return true;
    const { area = 0 } = this.members[assignment.member].unit;
    const isBlast = assignment.hitsSquadmate || assignment.blows.length > 1;
    return isBlast && this.snapshot.gapFrom(this.members[member].unit, cell, assignment.target) <= area;
  }

  private overlap(one: number, cell: number, other: number, otherCell: number): boolean {
    return otherCell >= 0 && this.snapshot.overlap(this.members[one].unit, cell, this.members[other].unit, otherCell);
  }

  private isTaken(member: number, cell: number, places: readonly number[]): boolean {
    return places.some((place, other) => other !== member && this.overlap(member, cell, other, place));
  }

  private assign(assignments: readonly AttackOption[], next = 0): boolean {
    if (next === assignments.length) return this.findOrder();
    const { member, cells } = assignments[next];
    for (const cell of cells) {
      if (this.isTaken(member, cell, this.assigned)) continue;
      if (++this.tries > MAX_TRIES) break;
      this.assigned[member] = cell;
      if (this.assign(assignments, next + 1)) return true;
    }
    this.assigned[member] = -1;
    return false;
  }

  private findOrder(): boolean {
    this.places = [...this.start];
    this.order.length = this.waiting = 0;
    return this.assignments.every(({ member }) => this.appendTurn(member));
  }

  /** Has a member take its turn, after whoever it must wait for. */
  private appendTurn(member: number): boolean {
    if (member === this.actedMember || this.order.includes(member)) return true;
    if (this.waiting & (1 << member)) return false;
    this.waiting |= 1 << member;
    const assignment = this.assignments.find((each) => each.member === member);
    if (assignment && !this.clearWayFor(assignment)) return false;
    const place = assignment ? this.assigned[member] : this.sideCellOf(member);
    if (place === undefined) return false;
    this.places[member] = place;
    this.order.push(member);
    return true;
  }

  private clearWayFor(assignment: AttackOption): boolean {
    const openers = this.assignments.filter(({ blows }) => blows.some(({ enemy }) => enemy === assignment.after));
    if (!openers.every(({ member }) => this.appendTurn(member))) return false;
    return this.members.every(({ unit }, other) => {
      const blocks = (): boolean => this.isInTheWay(other, this.places[other], assignment);
      // Harm to a member that cannot move is already counted in the attack's `waste`.
      return other === assignment.member || unit.move === 0 || !blocks() || (this.appendTurn(other) && !blocks());
    });
  }

  private sideCellOf(member: number): number | undefined {
    const { cells, occupants } = this.members[member];
    const isMate = (cellIndex: number): boolean => this.members.some(({ unit }) => unit === occupants[cellIndex]);
    return cells.find(
      (cell, cellIndex) =>
        (!occupants[cellIndex] || isMate(cellIndex)) &&
        !this.isTaken(member, cell, this.places) &&
        !this.obstructs(member, cell),
    );
  }
}

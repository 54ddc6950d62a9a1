// Gives each attacker a cell of its own: a bipartite matching, found by augmenting paths. An attacker that has a cell
// may be moved but never loses it, so assigning the strongest first gives the strongest group that fits.

export class CellMatching {
  /** Each attacker's cell, by attacker index, or -1. */
  readonly assigned: number[] = [];
  private readonly cellsOf: (attacker: number) => readonly number[];
  private readonly banned: number;

  constructor(cellsOf: (attacker: number) => readonly number[], banned = -1) {
    this.cellsOf = cellsOf;
    this.banned = banned;
  }

  isFree(cell: number): boolean {
    return cell !== this.banned && !this.assigned.includes(cell);
  }

  /** Finds an attacker a cell, moving others along if need be. */
  assign(attacker: number, tried: number[] = []): boolean {
    const cells = this.cellsOf(attacker);
    let found = cells.find((cell) => this.isFree(cell));
    for (let i = 0; found === undefined && i < cells.length; i++) {
      const cell = cells[i];
      if (cell === this.banned || tried.includes(cell)) continue;
      tried.push(cell);
      const occupant = this.assigned.indexOf(cell);
      if (occupant !== attacker && this.assign(occupant, tried)) found = cell;
    }
    if (found !== undefined) this.put(attacker, found);
    return found !== undefined;
  }

  put(attacker: number, cell: number): void {
    while (this.assigned.length < attacker) this.assigned.push(-1);
    this.assigned[attacker] = cell;
  }
}

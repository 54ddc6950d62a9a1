// A cell holds one attacker. Giving each attacker a cell of its own is a bipartite matching, found here by augmenting
// paths. Whoever has a seat keeps one, so seating the strongest first gives the strongest group that fits.

export class Seating {
  /** Each seated attacker's cell, by the number that it was seated under. */
  readonly seats: number[] = [];
  private readonly cellsOf: (attacker: number) => readonly number[];
  private readonly banned: number;

  constructor(cellsOf: (attacker: number) => readonly number[], banned = -1) {
    this.cellsOf = cellsOf;
    this.banned = banned;
  }

  isFree(cell: number): boolean {
    return cell !== this.banned && !this.seats.includes(cell);
  }

  /** Finds an attacker a cell, moving others along if need be. */
  seat(attacker: number, tried: number[] = []): boolean {
    const cells = this.cellsOf(attacker);
    let found = cells.find((cell) => this.isFree(cell));
    for (let i = 0; found === undefined && i < cells.length; i++) {
      const cell = cells[i];
      if (cell === this.banned || tried.includes(cell)) continue;
      tried.push(cell);
      const sitter = this.seats.indexOf(cell);
      if (sitter !== attacker && this.seat(sitter, tried)) found = cell;
    }
    if (found !== undefined) this.put(attacker, found);
    return found !== undefined;
  }

  put(attacker: number, cell: number): void {
    while (this.seats.length < attacker) this.seats.push(-1);
    this.seats[attacker] = cell;
  }
}

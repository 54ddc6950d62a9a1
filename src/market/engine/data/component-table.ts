// A city has too many shoppers to give each its own little lists. Systems keep numbers in long typed arrays instead,
// with a row for each shopper's slot.

type Column = Float64Array | Int32Array | Uint8Array;

/** The column itself if it has room for so many cells, and else a longer copy. */
export function withRoom<Cells extends Column>(column: Cells, length: number): Cells {
  if (length <= column.length) return column;
  const longer = new (column.constructor as new (length: number) => Cells)(2 * length);
  longer.set(column);
  return longer;
}

/** Setting the length of a list costs about as much as pushing this many entries. */
const FEW = 32;

/** Lengthens a list to at least so many entries. */
export function pad<Entry>(list: Entry[], length: number, filler: Entry): void {
  const before = list.length;
  if (length - before < FEW) while (list.length < length) list.push(filler);
  else {
    list.length = length;
    list.fill(filler, before);
  }
}

/** A fixed count of numbers for each shopper, or for each opinion. */
export class ComponentTable {
  /** A hot loop may read these itself. A row begins at its number times `width`, and adding rows replaces `cells`. */
  width: number;
  cells = new Float64Array(0);
  private readonly rows: number;

  /** `rows` is how many to make room for at first. */
  constructor(width: number, rows = 0) {
    this.width = width;
    this.rows = rows;
  }

  /** Adds columns, and returns the first of them. There must be no rows yet. */
  addColumns(columns: number): number {
    this.width += columns;
    return this.width - columns;
  }

  /** Gives a slot a row of zeros. */
  resetRow(slot: number): void {
    if (this.width === 0) return;
    this.cells = withRoom(this.cells, Math.max(this.rows, slot + 1) * this.width);
    for (let at = slot * this.width; at < (slot + 1) * this.width; at++) this.cells[at] = 0;
  }

  copyRow(from: number, to: number): void {
    this.cells.copyWithin(to * this.width, from * this.width, (from + 1) * this.width);
  }

  get(slot: number, column: number): number {
    return this.cells[slot * this.width + column];
  }

  set(slot: number, column: number, value: number): void {
    this.cells[slot * this.width + column] = value;
  }
}

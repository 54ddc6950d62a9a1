// A grid's tables for each kind of mover. An edit is only noted, and the tables catch up when one is next asked for. So
// a batch of edits costs whichever is less: mending the tables, or dropping them and starting afresh.

import { checkCount, refuse } from '../validate.js';
import { type GridFeatures, MovementGrid } from './movement-grid.js';
import type { Mover } from './types.js';

/** Mending a cell takes about as long as making the tables of this many. */
const CELLS_PER_EDIT = 32;
/** So few edits are mended even on the smallest grid. */
const FEW_EDITS = 256;

export class MovementCache {
  /** Set once somebody holds on to a table. From then on each edit is taken in at once, and nothing is dropped. */
  held = false;
  readonly #features: GridFeatures;
  readonly #costsFor: (className: string | undefined) => (cell: number) => number;
  /** By size and class, in order of making, so a large unit's table comes after the one that it is made from. */
  readonly #movements = new Map<string, MovementGrid>();
  #ordinary: MovementGrid | undefined;
  /** The keys of dropped tables that had been prepared, which their successors will be too. */
  readonly #prepared = new Set<string>();
  #edited: number[] = [];

  constructor(features: GridFeatures, costsFor: (className: string | undefined) => (cell: number) => number) {
    this.#features = features;
    this.#costsFor = costsFor;
  }

  /** Up to date until the next edit. On a large grid, some of its rows may be unread. */
  get(mover?: Mover): MovementGrid {
    if (this.#edited.length) this.#catchUp();
    if (!mover && this.#ordinary) return this.#ordinary;
    const name = mover?.class;
    const size = checkCount('size', mover?.size ?? 1);
    const width = checkCount('width', mover?.width ?? size);
    const height = checkCount('height', mover?.height ?? size);
    const isLarge = width * height > 1;
    if (name === undefined && !isLarge && this.#ordinary) return this.#ordinary;
    if (this.#features.shape.hex && (width !== size || height !== size))
      refuse('A unit on hexes', 'given a size', 'a width or height');
    const costOf = this.#costsFor(name);
    const key = name === undefined ? `${width} ${height}` : `${width} ${height} ${name}`;
    let movement = this.#movements.get(key);
    if (!movement) {
      movement = new MovementGrid(this.#features, isLarge ? this.get({ class: name }) : costOf, width, height);
      movement.prepared = this.#prepared.has(key);
      this.#movements.set(key, movement);
      if (key === '1 1') this.#ordinary = movement;
    }
    return movement;
  }

  /** Notes an edit of one cell, or of its sides. */
  edited(cell: number): void {
    if (!this.#movements.size) return;
    const waiting = this.#edited.push(cell);
    if (this.held) this.#catchUp();
    else if (waiting > FEW_EDITS + this.#features.shape.size / CELLS_PER_EDIT) {
      for (const [key, { prepared }] of this.#movements) if (prepared) this.#prepared.add(key);
      this.#movements.clear();
      this.#ordinary = undefined;
      this.#edited = [];
    }
  }

  relinked(from: number, to: number): void {
    for (const movement of this.#movements.values()) movement.relinked(from, to);
  }

  #catchUp(): void {
    const edited = this.#edited;
    this.#edited = [];
    for (const movement of this.#movements.values()) for (const cell of edited) movement.refresh(cell);
  }
}

// The state of a crowd, and the changes to it that are not a body's own doing.

import { DenizenError, describeValue } from '../core/errors.js';
import { Emitter } from '../core/events.js';
import type { CellGrid } from '../nav/grid/grid.js';
import { type Bodies, COLUMNS, type CrowdBody, createBodies, lengthOf, NOBODY, STAND } from './bodies.js';
import type { Ground } from './motion/ground.js';
import { SpatialHash } from './motion/spatial-hash.js';
import type { CrowdEvent } from './types.js';

const EVENTS = ['step', 'arrived', 'stuck', 'unreachable', 'crossedLink', 'spotted', 'lostSight', 'heard'] as const;
const HEX_PITCH = Math.sqrt(3) / 2;

export class Simulation {
  readonly grid: CellGrid;
  readonly seed: number;
  /** Steps a second. */
  readonly rate: number;
  readonly tiles: boolean;
  readonly events = new Emitter<CrowdEvent>(EVENTS);
  steps = 0;
  /** The share of a step that has passed since the last. */
  pending = 0;
  bodies: Bodies = createBodies(16);
  readonly list: CrowdBody[] = [];
  /** Each row's ground, which a step reads without touching the rest of the body. */
  readonly groundOf: Ground[] = [];
  /** For `Ground.slide`. */
  readonly knownWalls: number[] = [];
  readonly byId = new Map<string, CrowdBody>();
  /** On tiles, who stands on each cell or has reserved it. */
  readonly holders = new Map<number, CrowdBody>();
  /** On tiles, who is next to have a cell. */
  readonly claims = new Map<number, CrowdBody>();
  /** The grounds in use, and how many edits each had at the last step. */
  readonly grounds: Ground[] = [];
  readonly versions: number[] = [];
  /** How many bodies have yet to be told of the latest edit to the grid. */
  untold = 0;
  /** Whether anybody has ever been given sight. */
  hasEyes = false;
  /** What `findNear` found: rows, in no fixed order. */
  readonly found: number[] = [];
  /** From one position to another as the map is drawn. `measure` sets it. */
  readonly span = { x: 0.5, y: 0.5, length: 0.5 };
  readonly #hash = new SpatialHash();
  #isHashed = false;

  constructor(grid: CellGrid, seed: number, rate: number, tiles: boolean) {
    this.grid = grid;
    this.seed = seed;
    this.rate = rate;
    this.tiles = tiles;
  }

  /** The step that comes some seconds from now. */
  after(seconds: number): number {
    return this.steps + Math.ceil(seconds * this.rate);
  }

  body(id: string): CrowdBody {
    const body = this.byId.get(id);
    if (body) return body;
    throw new DenizenError('unknown-id', `The crowd has no body named ${describeValue(id)}.`);
  }

  insert(body: CrowdBody): void {
    const i = this.list.length;
    if (i === this.bodies.x.length) this.bodies = createBodies(2 * i, this.bodies);
    for (const name of COLUMNS) this.bodies[name][i] = 0;
    this.bodies.blocker[i] = NOBODY;
    body.index = i;
    this.list.push(body);
    this.groundOf[i] = body.ground;
    this.knownWalls[2 * i] = this.knownWalls[2 * i + 1] = -1;
    this.byId.set(body.id, body);
    if (!this.grounds.includes(body.ground))
      this.versions[this.grounds.push(body.ground) - 1] = body.ground.movement.version;
    this.noteMoves();
  }

  /** The last row takes the place of the one that goes. */
  remove(body: CrowdBody): void {
    const { bodies, list } = this;
    const last = list.pop() as CrowdBody;
    for (const name of COLUMNS) bodies[name][body.index] = bodies[name][last.index];
    for (let i = 0; i < list.length; i++) {
      if (bodies.blocker[i] === body.index) bodies.blocker[i] = NOBODY;
      else if (bodies.blocker[i] === last.index) bodies.blocker[i] = body.index;
    }
    if (last !== body) list[body.index] = last;
    this.groundOf[body.index] = last.ground;
    this.knownWalls[2 * body.index] = -1;
    last.index = body.index;
    this.byId.delete(body.id);
    this.hold(body, false);
    this.noteMoves();
  }

  /** Puts a body in an open cell at once, clear of the walls. */
  place(body: CrowdBody, x: number, y: number, cell = body.ground.cellAt(x, y)): void {
    const { bodies } = this;
    const { index: i, ground } = body;
    this.hold(body, false);
    body.from = body.to = cell;
    this.hold(body, true);
    const leeway = this.tiles ? 0 : 0.49;
    bodies.x[i] = bodies.lastX[i] = clampNear(x, ground.xOf(cell), leeway);
    bodies.y[i] = bodies.lastY[i] = clampNear(y, ground.yOf(cell), leeway);
    this.knownWalls[2 * i] = -1;
    if (!this.tiles) ground.slide(bodies, i, this.knownWalls);
    bodies.lastX[i] = bodies.x[i];
    bodies.lastY[i] = bodies.y[i];
    bodies.thinkAt[i] = 0;
    this.noteMoves();
  }

  /** Takes or frees the cells that a body on tiles covers. */
  hold(body: CrowdBody, isHeld: boolean): void {
    if (!this.tiles) return;
    if (!isHeld) this.dropClaim(body);
    const { movement } = body.ground;
    for (const cell of [...movement.footprint(body.from), ...movement.footprint(body.to)]) {
      // Somebody who is following close behind may have reserved the cell that it is leaving.
      if (isHeld && (cell === body.to || !this.holders.has(cell))) this.holders.set(cell, body);
      else if (!isHeld && this.holders.get(cell) === body) this.holders.delete(cell);
    }
  }

  dropClaim(body: CrowdBody): void {
    this.claims.delete(body.claim);
    body.claim = NOBODY;
  }

  /** Who else holds or has claimed a cell that a body would cover there. */
  holderAt(ground: Ground, cell: number, self?: CrowdBody): CrowdBody | undefined {
    for (const part of ground.movement.footprint(cell)) {
      const holder = this.holders.get(part) ?? this.claims.get(part);
      if (holder && holder !== self) return holder;
    }
    return undefined;
  }

  halt(body: CrowdBody): void {
    const i = body.index;
    if (body.route.length) body.route = [];
    body.yieldingTo = null;
    this.bodies.mode[i] = STAND;
  }

  /** Drops a body's route, for its order to plan another. */
  lose(body: CrowdBody): void {
    if (body.order.kind !== 'drive') this.halt(body);
    body.stale = true;
  }

  cellOf(body: CrowdBody): number {
    return this.tiles ? body.to : body.ground.cellAt(this.bodies.x[body.index], this.bodies.y[body.index]);
  }

  /** The straight line from a body to a position. Pushed rows of hexes are half a cell along, and closer together. */
  measure(body: CrowdBody, x: number, y: number): number {
    const { span } = this;
    const { hex, columns } = this.grid.shape;
    const fromX = this.bodies.x[body.index];
    const fromY = this.bodies.y[body.index];
    span.x = x - fromX;
    span.y = y - fromY;
    if (hex) {
      const pushed =
        (this.grid.moves.includes('even') ? -0.5 : 0.5) *
        (columns ? zigzag(x) - zigzag(fromX) : zigzag(y) - zigzag(fromY));
      span.x = columns ? span.x * HEX_PITCH : span.x + pushed;
      span.y = columns ? span.y + pushed : span.y * HEX_PITCH;
    }
    span.length = lengthOf(span.x, span.y);
    return span.length;
  }

  noteMoves(): void {
    this.#isHashed = false;
  }

  /** Writes to `found` every body that may be within some whole cells of a cell, and returns how many. */
  findNear(cell: number, cells: number): number {
    const { bodies, list, found } = this;
    const hash = this.#hash;
    if (!this.#isHashed) {
      hash.clear(list.length);
      for (let i = 0; i < list.length; i++)
        hash.insert(i, hash.bucketAt(hash.lineOf(bodies.x[i]), hash.lineOf(bodies.y[i])));
      this.#isHashed = true;
    }
    const { width, height, shape } = this.grid;
    const reach = Math.min(width + height, (shape.hex ? 1.2 * cells : cells) + 1);
    const left = hash.lineOf(Math.max(-1, (cell % width) - reach));
    const top = hash.lineOf(Math.max(-1, ((cell / width) | 0) - reach));
    const side = Math.min(1 << hash.bits, Math.ceil(2 * reach * hash.scale) + 1);
    let count = 0;
    for (let row = top; row < top + side; row++) {
      for (let column = left; column < left + side; column++) {
        for (let i = hash.first[hash.bucketAt(column, row)]; i !== NOBODY; i = hash.next[i]) found[count++] = i;
      }
    }
    return count;
  }

  /** The bodies within a distance of a position, nearest first. */
  near(x: number, y: number, distance: number): CrowdBody[] {
    const { width, height } = this.grid;
    const cell = Math.min(height - 1, Math.round(y)) * width + Math.min(width - 1, Math.round(x));
    const count = this.findNear(cell, Math.ceil(distance));
    return this.found
      .slice(0, count)
      .map((i) => ({ i, length: this.measure(this.list[i], x, y) }))
      .filter(({ length }) => length <= distance + 1e-9)
      .sort((a, b) => a.length - b.length || a.i - b.i)
      .map(({ i }) => this.list[i]);
  }
}

const clampNear = (value: number, center: number, leeway: number): number =>
  Math.max(center - leeway, Math.min(center + leeway, value));

/** 0 on even lines and 1 on odd ones, and in proportion between them. */
const zigzag = (line: number): number => 1 - Math.abs((Math.abs(line) % 2) - 1);

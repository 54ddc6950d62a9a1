// The playground's crowd: walkers who go to and fro between A and B, and a few guards who watch and listen.
import { createRandom, formatWhy } from 'denizen';
import { type Crowd, createCrowd } from 'denizen/crowd';
import type { Grid, Point } from 'denizen/nav';
import type { EditableMap } from './board.js';
import type { NavQuery } from './query.js';

export const GUARD = { sight: 6, sightAngle: 80, speed: 2, priority: 1 };
export const LOUDNESS = 14;
/** Seconds for which a walker runs from a noise. */
const FRIGHT = 3;

export interface Noise {
  readonly time: number;
  readonly cells: readonly (Point & { readonly volume: number })[];
}

export class CrowdDemo {
  readonly crowd: Crowd;
  readonly guards: string[] = [];
  /** The end that each walker is bound for. */
  readonly bound = new Map<string, 'start' | 'goal'>();
  noise: Noise | undefined;
  private readonly grid: Grid;
  private readonly question: NavQuery;
  private readonly spots: Record<'start' | 'goal', Point[]>;
  private readonly random = createRandom(1);
  private trips = 0;
  private hearers = 0;

  constructor(board: EditableMap, question: NavQuery) {
    const { bodies } = question;
    this.grid = board.grid;
    this.question = question;
    this.crowd = createCrowd(board.grid, { seed: 1 });
    const around = (end: Point): Point[] => {
      const { cells } = board.finder.reach(board.openCellNear(end), Infinity);
      return cells.filter(({ x, y }) => board.grid.costAt(x, y) < Infinity).slice(0, 2 * bodies + 8);
    };
    this.spots = { start: around(question.start), goal: around(question.goal) };
    this.populate(board.finder.findPath(question.start, question.goal, { nearest: true })?.cells ?? []);

    this.crowd.on('arrived', ({ body }) => this.moveOn(body));
    this.crowd.on('stuck', ({ body }) => this.moveOn(body));
    this.crowd.on('heard', ({ body, at }) => {
      this.hearers++;
      if (this.bound.has(body)) this.crowd.flee(body, at, { distance: LOUDNESS / 2 });
      else this.crowd.goTo(body, at, { within: 1, nearest: true });
    });
    this.crowd.on('step', ({ time }) => {
      if (!this.noise || time < this.noise.time + FRIGHT) return;
      this.noise = undefined;
      for (const [id, end] of this.bound) if (this.crowd.body(id).order === 'flee') this.send(id, end);
    });
  }

  get summary(): string {
    const lost = this.crowd
      .poses()
      .filter(({ id, status }) => status === 'unreachable' && this.crowd.body(id).order === 'goTo');
    return [
      `${this.bound.size} walkers have made ${this.trips} ${this.trips === 1 ? 'trip' : 'trips'}`,
      ...(lost.length ? [`${lost.length} with no way`] : []),
      ...(this.noise ? [`${this.hearers} heard the noise`] : []),
    ].join(' · ');
  }

  /** Painting changes the grid under the same crowd. Anything else needs a new one. */
  fits({ grid }: EditableMap, { start, goal, bodies }: NavQuery): boolean {
    const { question } = this;
    return grid === this.grid && start === question.start && goal === question.goal && bodies === question.bodies;
  }

  makeNoise(at: Point): void {
    this.hearers = 0;
    this.noise = { time: this.crowd.time, cells: this.crowd.noise(at, LOUDNESS) };
  }

  /** What the body on a cell is doing. */
  describe(cell: Point): string | undefined {
    const [id] = this.grid.contains(cell.x, cell.y) ? this.crowd.near(cell, 0.7) : [];
    return id && formatWhy(this.crowd.explain(id)).split('\n')[0];
  }

  /** Each gets a cell of its own, so a small map holds fewer than were asked for. */
  private populate(way: readonly Point[]): void {
    const taken = new Set<string>();
    const take = ({ x, y }: Point): boolean =>
      this.grid.costAt(x, y) < Infinity && taken.size < taken.add(`${x},${y}`).size;
    for (const at of [1, 2, 3].map((quarter) => way[Math.floor((quarter * way.length) / 4)])) {
      if (!at || !take(at)) continue;
      const id = `guard ${this.guards.length + 1}`;
      this.guards.push(id);
      this.crowd.add(id, { at, ...GUARD });
      this.crowd.wander(id);
    }
    for (let i = 0; i < this.question.bodies; i++) {
      const spots = this.spots[i % 2 ? 'goal' : 'start'];
      const at = taken.size < 0.6 * spots.length ? spots.find(take) : undefined;
      if (!at) continue;
      this.crowd.add(`walker ${i + 1}`, { at, speed: 2.4 + this.random.next() });
      this.send(`walker ${i + 1}`, i % 2 ? 'start' : 'goal');
    }
  }

  private send(id: string, end: 'start' | 'goal'): void {
    const open = this.spots[end].filter(({ x, y }) => this.grid.costAt(x, y) < Infinity);
    this.bound.set(id, end);
    this.crowd.goTo(id, open[this.random.int(0, open.length - 1)] ?? this.question[end], { within: 0.4 });
  }

  private moveOn(id: string): void {
    const { order, status } = this.crowd.body(id);
    const end = this.bound.get(id);
    if (order !== 'goTo') return;
    if (end && status === 'arrived') this.trips++;
    if (end) this.send(id, end === 'start' ? 'goal' : 'start');
    else this.crowd.wander(id);
  }
}

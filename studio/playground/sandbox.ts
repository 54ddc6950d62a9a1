// Everything that the playground remembers, and every way to change it.
import { DenizenError } from 'denizen';
import type { Point } from 'denizen/nav';
import { newDraftId } from '../app/workspace.js';
import { Signal } from '../run/signal.js';
import { type Revert, undoHistory } from '../run/undo.js';
import { EditableMap, type Stroke } from './board.js';
import { CrowdDemo } from './crowd.js';
import { type MapChoice, MapLibrary } from './map-library.js';
import { answer, type NavQuery, type QueryResult } from './query.js';
import { BRUSHES, type Terrain, WALL } from './terrain.js';

const VALLEY_ENDS = { start: { x: 3, y: 13 }, goal: { x: 25, y: 4 } };

/** What the user has made of a map, as plain data. */
export interface Painting {
  /** Left out for the sample. */
  readonly choice?: MapChoice;
  /** The names of brushes, by y × width + x. */
  readonly cells: ReadonlyMap<number, string>;
  readonly rules: EditableMap['rules'];
  readonly question: NavQuery;
}

export class Sandbox {
  readonly changed = new Signal();
  board = EditableMap.valley();
  question: NavQuery = { view: 'path', ...VALLEY_ENDS, budget: 8, radius: 12, bodies: 40, flee: false, smooth: false };
  /** With none, dragging pans. */
  brush: Terrain | undefined = WALL;
  /** The cell under the pointer, or the one that the arrow keys have come to. */
  cursor: Point | undefined;
  /** The map file on the board. */
  choice: MapChoice | undefined;
  /** The files that it was read from. */
  files: readonly File[] = [];
  /** Each painting has its own. */
  draftId = newDraftId();
  /** A map that was refused. It is tried again when more files come. */
  trouble: { choice: MapChoice; message: string; lacksFile: boolean } | undefined;

  private readonly shelf = new MapLibrary();
  private known: { board: EditableMap; version: number; question: NavQuery; answer: QueryResult } | undefined;
  private readings = 0;
  private demo: CrowdDemo | undefined;

  get answer(): QueryResult {
    const { board, question, known } = this;
    if (known?.board === board && known.version === board.version && known.question === question) return known.answer;
    this.known = { board, version: board.version, question, answer: answer(board, question) };
    return this.known.answer;
  }

  /** The crowd, while it is what is shown. */
  get crowd(): CrowdDemo | undefined {
    const { board, question } = this;
    if (question.view !== 'crowd') return undefined;
    if (!this.demo?.fits(board, question)) this.demo = new CrowdDemo(board, question);
    return this.demo;
  }

  /** At the cursor, or else at A. */
  makeNoise(): void {
    this.edit(({ crowd, cursor, question }) => crowd?.makeNoise(cursor ?? question.start));
  }

  /** Makes a change and tells the views. */
  edit(change: (sandbox: this) => unknown): void {
    change(this);
    this.changed.emit();
  }

  ask(change: Partial<NavQuery>): void {
    this.edit(() => Object.assign(this, { question: { ...this.question, ...change } }));
  }

  set(change: Partial<Pick<Sandbox, 'brush' | 'cursor' | 'trouble'>>): void {
    this.edit(() => Object.assign(this, change));
  }

  /** All that is painted until the next call is undone as one. */
  beginStroke(): void {
    const { board } = this;
    const revertTo =
      (stroke: Stroke): Revert =>
      () => {
        const before = board.swap(stroke);
        this.changed.emit();
        return revertTo(before);
      };
    undoHistory.record({ label: 'painting', view: 'playground', revert: revertTo(board.beginStroke()) });
  }

  reshape(rules: EditableMap['rules']): void {
    const revert = this.keep();
    this.edit(({ board }) => board.reshape(rules));
    undoHistory.record({ label: 'the change of grid', view: 'playground', revert });
  }

  reset(): void {
    this.readings++;
    undoHistory.record({ label: 'opening the sample', view: 'playground', revert: this.keep() });
    this.show({ board: EditableMap.valley(), choice: undefined, files: [], draftId: newDraftId() }, VALLEY_ENDS);
  }

  /** Puts a painting on the board, and returns what undoes that. Returns nothing if another map was asked for meanwhile. */
  async restore(
    { choice, cells, rules, question }: Painting,
    files: readonly File[] = [],
  ): Promise<Revert | undefined> {
    const reading = ++this.readings;
    await this.shelf.add(files);
    const board = choice ? EditableMap.of((await this.shelf.read(choice)).map) : EditableMap.valley();
    if (reading !== this.readings) return undefined;
    const brushNamed = (name: string): Terrain => BRUSHES.find((brush) => brush.name === name) ?? WALL;
    board.swap(new Map(Array.from(cells, ([index, name]) => [index, brushNamed(name)])));
    board.reshape(rules);
    const revert = this.keep();
    this.show({ board, choice, files, draftId: newDraftId() }, question);
    return revert;
  }

  async receive(files: readonly File[]): Promise<void> {
    const name = await this.shelf.add(files);
    const waiting = this.trouble?.lacksFile ? this.trouble.choice : undefined;
    const isPart = name === undefined || (waiting !== undefined && /\.ldtkl$/i.test(name));
    const choice = isPart ? (waiting ?? this.choice) : { name, walls: [] };
    if (choice) return this.open(choice);
    throw new DenizenError('bad-argument', 'That is not a map. Drop the map itself too; its images are not needed.');
  }

  /** A map that cannot be read leaves the last one on the board. */
  async open(choice: MapChoice): Promise<void> {
    const reading = ++this.readings;
    try {
      const { map, files } = await this.shelf.read(choice);
      if (reading !== this.readings) return;
      const isSame = this.choice?.name === choice.name && this.choice.level === choice.level;
      const keepsEnds =
        isSame && map.grid.width === this.board.grid.width && map.grid.height === this.board.grid.height;
      const board = EditableMap.of(map);
      if (keepsEnds) {
        board.swap(this.board.painting);
        board.reshape(this.board.rules);
      }
      undoHistory.record({ label: `reading ${choice.name}`, view: 'playground', revert: this.keep() });
      const draftId = keepsEnds ? this.draftId : newDraftId();
      this.show({ board, choice, files, draftId }, keepsEnds ? {} : this.endsFor(board));
    } catch (error) {
      if (!(error instanceof DenizenError)) throw error;
      if (reading !== this.readings) return;
      this.set({ trouble: { choice, message: error.message, lacksFile: error.code === 'unreadable-file' } });
    }
  }

  private show(ground: Pick<Sandbox, 'board' | 'choice' | 'files' | 'draftId'>, question: Partial<NavQuery>): void {
    Object.assign(this, ground, { trouble: undefined, cursor: undefined });
    this.ask(question);
  }

  /** What brings back the board that is out now. */
  private keep(): Revert {
    const {
      board,
      choice,
      files,
      draftId,
      question: { start, goal },
    } = this;
    const { moves, corners } = board.grid;
    return () => {
      const forward = this.keep();
      if (board.grid.moves !== moves || board.grid.corners !== corners) board.reshape({ moves, corners });
      this.show({ board, choice, files, draftId }, { start, goal });
      return forward;
    };
  }

  /** Two cells far apart with a way between them, so that a new map shows a path at once. */
  private endsFor(board: EditableMap): Pick<NavQuery, 'start' | 'goal'> {
    const { width, height } = board.grid;
    const middle = board.openCellNear({ x: width >> 1, y: height >> 1 });
    const toward = (x: number, y: number): Point =>
      board.finder
        .findPath(middle, { x: Math.floor(x * width), y: Math.floor(y * height) }, { nearest: true })
        ?.cells.at(-1) ?? middle;
    return { start: toward(0.15, 0.75), goal: toward(0.85, 0.25) };
  }
}

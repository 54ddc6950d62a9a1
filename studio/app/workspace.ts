import { DenizenError, type Problem, type Save } from 'denizen';
import { type Contents, type ResolveOptions, resolveWorld, type World } from 'denizen/formats';
import { sources } from 'denizen/worlds';
import { stringify } from 'yaml';
import { loadOptionsFor } from '#kinds/kind';
import { readUnchecked, type UncheckedWorld } from '#kinds/unchecked';
import { host } from '../run/host-code.js';
import { Session } from '../run/session.js';
import { Signal } from '../run/signal.js';
import type { AnySession, AnyStage, Simulation } from '../run/stage.js';
import type { Course } from '../run/timeline.js';
import { type Revert, undoHistory } from '../run/undo.js';
import { rewrite } from '../text/rewrite.js';
import { type Group, isSame } from '../text/values.js';
import { notify, report } from '../ui/notices.js';
import { readerOf, type Source, stemOf } from './source.js';
import { stageFor } from './stages.js';

/** What a run began from. With its course, that is enough to play it again. */
export interface RunStart {
  /** The text that `world` was made from. */
  readonly text: string;
  readonly world: World;
  readonly seed: number;
  readonly save?: Save;
}

/** All that the user has made, as plain data: what undo goes back to, and what a draft keeps. */
export interface Work {
  readonly source: Source;
  readonly start?: RunStart;
  /** Left out of a run that was only watched. */
  readonly course?: Course<unknown>;
}

/** In milliseconds. An edit is tried after the first without a keystroke, and is a step of its own after the second. */
const [TYPING_PAUSE, TYPING_BREAK] = [250, 1000];
/** One click may give several commands. They come within this many milliseconds, and are undone together. */
const ONE_GESTURE = 30;
const UNDO = { name: 'Undo', run: (): void => undoHistory.undo() };

function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof DenizenError && error.problems.length > 0) return error.problems;
  if (!(error instanceof DenizenError)) console.error(error);
  return [{ path: [], message: error instanceof Error ? error.message : String(error) }];
}

const textOf = (world: World): string => stringify(world, { aliasDuplicateObjects: false });
export const newDraftId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Whether there is anything in it that the user's files and a seed could not bring back. */
export function isUnsaved({ source, course }: Work): boolean {
  return source.text !== source.original || Boolean(course?.interventions.length);
}

/** What the user has open: a world's text, what is wrong with it, and the last run that could be made from it. */
export class Workspace {
  readonly changed = new Signal();
  source: Source | undefined;
  problems: readonly Problem[] = [];
  /** The text's settings, whatever their problems. Undefined while it cannot even be parsed. */
  unchecked: UncheckedWorld | undefined;
  /** The paths of the other files that the world names, whether or not they were found. */
  named: readonly string[] = [];
  /** It lags behind `source` while there are problems. */
  start: RunStart | undefined;
  session: AnySession | undefined;
  /** Counts sessions, so that views can start afresh with each. */
  runs = 0;
  /** Whether a world plays as soon as it is opened. A rerun does as the run before it was doing. */
  autoplay = true;

  /** Loading takes time, and only the latest request may take effect. */
  private requests = 0;
  private loading: Promise<unknown> = Promise.resolve();
  private typingTimer = 0;
  /** Kept for a world that cannot run until it is mended. */
  private firstSeed: number | undefined;
  /** By id, the files as last read or saved. Undo brings back an older text, and not an older disk. */
  private readonly bases = new Map<string | undefined, Pick<Source, 'original' | 'files'>>();

  /** The world that `session` runs. */
  get world(): World | undefined {
    return this.start?.world;
  }

  get work(): Work | undefined {
    const { source, start, session } = this;
    const isPlayed = start?.save !== undefined || Boolean(session?.timeline.interventions.length);
    return source && { source, start, course: isPlayed ? session?.timeline.course : undefined };
  }

  /** The running world as one text that needs no other file, which is what a link must carry. */
  wholeText(): string | undefined {
    const { start, source, named } = this;
    return start && named.length > 0 ? textOf(start.world) : (start ?? source)?.text;
  }

  /** The world on screen with some settings changed, for a sweep. */
  variant(set: ResolveOptions['set']): Promise<World> {
    const source = this.source as Source;
    return resolveWorld(source.file, { read: readerOf(source), builtIn: sources, ...loadOptionsFor(host.code), set });
  }

  /** Shows another world. With no seed, it draws a fresh one. */
  async open(source: Source, seed?: number): Promise<void> {
    this.leaveFor(source.file);
    this.firstSeed = seed;
    await this.load({ ...source, id: newDraftId() });
  }

  /** Goes on from a save, and puts the world that it embeds in the editor. */
  async resume(save: Save, file: string): Promise<void> {
    const { world, seed } = (await stageFor(save.kind)).restore(save);
    const text = textOf(world);
    const source: Source = { id: newDraftId(), file: `${stemOf(file)}.yaml`, text, original: text, origin: 'save' };
    this.leaveFor(file);
    await this.restore({ source, start: { text, world, seed, save } });
  }

  /** Takes up work that was kept as a draft. */
  async reopen(work: Work): Promise<void> {
    this.leaveFor(work.source.file);
    await this.restore(work);
  }

  /** A keystroke in the editor. The text is kept at once, and tried when the typing pauses. */
  type(text: string): void {
    this.remember('typing', TYPING_BREAK);
    this.requests++;
    this.source = { ...(this.source as Source), text };
    window.clearTimeout(this.typingTimer);
    this.typingTimer = window.setTimeout(() => this.load(this.source as Source), TYPING_PAUSE);
    this.changed.emit();
  }

  /** Reruns the same seed with a changed text, or else lists its problems and leaves the run alone. */
  async revise(change: Partial<Source>, label: string): Promise<void> {
    if (change.text !== undefined && change.text !== this.source?.text) this.remember(label);
    await this.load({ ...(this.source as Source), ...change });
  }

  /** A visual edit. `change` is given the world's settings, and returns them as they should be. */
  edit(label: string, change: (settings: Group) => unknown): Promise<void> {
    const apply = async (): Promise<void> => {
      if (this.typingTimer) await this.load(this.source as Source);
      const { source, unchecked } = this;
      if (!source || !unchecked) return;
      const text = rewrite(source.text, unchecked, change(unchecked.merged) as Group);
      if (text !== source.text) await this.revise({ text }, label);
    };
    // Each must see the text that the one before it left.
    const done = this.loading.then(apply).catch(report);
    this.loading = done;
    return done;
  }

  /** Resolves once the visual edits that are under way are in the text. */
  settled(): Promise<unknown> {
    return this.loading;
  }

  /** Runs the same world from its start. With no seed, it draws a fresh one. */
  rerun(seed: number | undefined): void {
    const { session, start } = this;
    if (!session || !start) return;
    this.remember('the change of seed');
    this.runAfresh(session.stage, start.text, start.world, seed);
    this.changed.emit();
  }

  private remember(label: string, within = 0, work = this.work): void {
    const revertTo =
      (kept: Work): Revert =>
      () => {
        const present = this.work as Work;
        this.restore(kept).catch(report);
        return revertTo(present);
      };
    if (work) undoHistory.record({ label, revert: revertTo(work) }, within);
  }

  private leaveFor(file: string): void {
    const { work } = this;
    this.remember(`opening ${file}`);
    if (work && isUnsaved(work))
      notify(`Your work on ${work.source.file} is kept as a draft, in the gallery.`, 'info', UNDO);
    this.end();
  }

  private end(): void {
    this.session?.pause();
    [this.session, this.start, this.unchecked, this.problems] = [undefined, undefined, undefined, []];
  }

  /** The last good run is put back first, since the text may be one that cannot run. */
  private async restore({ source, start, course }: Work): Promise<void> {
    const request = ++this.requests;
    if (source.id !== this.source?.id || !start) this.end();
    this.source = { ...source, ...this.bases.get(source.id) };
    const isSameKind = start?.world.kind === this.world?.kind;
    const stage = isSameKind ? this.session?.stage : start && (await stageFor(start.world.kind));
    if (request !== this.requests) return;
    const { session, start: present } = this;
    const isSameRun = (['world', 'seed', 'save'] as const).every((key) => present?.[key] === start?.[key]);
    try {
      if (session && isSameRun) {
        this.start = start;
        const isMoved = course !== undefined || session.timeline.interventions.length > 0;
        if (isMoved) session.follow(course ?? { interventions: [], now: session.timeline.interventions[0].from });
      } else if (start && stage) {
        const sim = start.save ? stage.restore(start.save) : stage.create(start.world, { seed: start.seed });
        this.begin(stage, sim, start, course);
      }
    } catch (error) {
      // A draft's run may be from another release. Its text is still good.
      report(error);
    }
    await this.load(this.source);
  }

  private async load(source: Source): Promise<void> {
    const request = ++this.requests;
    window.clearTimeout(this.typingTimer);
    this.typingTimer = 0;
    this.source = source;
    this.bases.set(source.id, { original: source.original, files: source.files });
    const asked = new Set<string>();
    const read = (path: string): Contents | undefined => {
      if (path !== source.file) asked.add(path);
      return readerOf(source)(path);
    };
    // What keeps it from being read is among the problems below.
    const unchecked = await readUnchecked(source.file, { read, builtIn: sources }).catch(() => undefined);
    let problems: readonly Problem[] = [];
    try {
      const world = await resolveWorld(source.file, { read, builtIn: sources, ...loadOptionsFor(host.code) });
      const stage = await stageFor(world.kind);
      if (request !== this.requests) return;
      if (this.start && isSame(world, this.start.world)) this.start = { ...this.start, text: source.text };
      else this.runAfresh(stage, source.text, world, this.start?.seed ?? this.firstSeed);
    } catch (error) {
      if (request !== this.requests) return;
      problems = problemsOf(error);
    }
    [this.problems, this.unchecked, this.named] = [problems, unchecked, [...asked]];
    this.changed.emit();
  }

  private runAfresh(stage: AnyStage, text: string, world: World, seed: number | undefined): void {
    const sim = stage.create(world, { seed });
    const left = this.start?.save ? 'the saved moment' : this.work?.course && 'what you played';
    if (left) notify(`The run starts again from its beginning, without ${left}.`, 'info', UNDO);
    this.begin(stage, sim, { text, world, seed: sim.seed });
  }

  private begin(stage: AnyStage, sim: Simulation<unknown>, start: RunStart, course?: Course<unknown>): void {
    const before = this.session;
    const session = new Session(stage, sim);
    if (before?.stage === stage) {
      session.speed = before.speed;
      if (before.selected !== undefined && stage.has(sim, before.selected)) session.selected = before.selected;
    }
    if (before ? before.playing : this.autoplay && !course) session.play();
    stage.begin?.(session, start.save !== undefined || course !== undefined);
    if (course) session.follow(course);
    session.steered.on(({ before, label }) => {
      this.remember(label, ONE_GESTURE, { ...(this.work as Work), course: before });
      this.changed.emit();
    });
    before?.pause();
    [this.session, this.start] = [session, start];
    this.runs++;
  }
}

import { DenizenError, type Problem, type Save } from 'denizen';
import { type Contents, resolveWorld, type World } from 'denizen/formats';
import { sources } from 'denizen/worlds';
import { stringify } from 'yaml';
import { Session } from '../run/session.js';
import { Signal } from '../run/signal.js';
import type { AnySession, AnyStage, Simulation } from '../run/stage.js';
import { readerOf, type Source, stemOf } from './source.js';
import { stageFor } from './stages.js';

/** Why a session begins. */
type Occasion = 'world' | 'rerun' | 'save';

function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof DenizenError && error.problems.length > 0) return error.problems;
  if (!(error instanceof DenizenError)) console.error(error);
  return [{ path: [], message: error instanceof Error ? error.message : String(error) }];
}

const textOf = (world: World): string => stringify(world, { aliasDuplicateObjects: false });

/** What the user has open: a world's text, what is wrong with it, and the last run that could be made from it. */
export class Workspace {
  readonly changed = new Signal();
  source: Source | undefined;
  problems: readonly Problem[] = [];
  /** The world that `session` runs. It lags behind `source` while there are problems. */
  world: World | undefined;
  session: AnySession | undefined;
  /** Counts sessions, so that views can start afresh with each. */
  runs = 0;
  /** Whether a world plays as soon as it is opened. A rerun does as the run before it was doing. */
  autoplay = true;
  /** Whether the world needs files besides its own, such as a map. */
  private namesFiles = false;
  /** Loading takes time, and only the latest request may take effect. */
  private requests = 0;
  /** Kept for a world that cannot run until it is mended. */
  private firstSeed: number | undefined;

  /** The world as one text that needs no other file, which is what a link must carry. */
  wholeText(): string | undefined {
    return this.namesFiles && this.world ? textOf(this.world) : this.source?.text;
  }

  /** Shows another world. With no seed, it draws a fresh one. */
  async open(source: Source, seed?: number): Promise<void> {
    this.firstSeed = seed;
    await this.load(source, seed, 'world');
  }

  /** Reruns the same seed with a changed text, or else lists its problems and leaves the run alone. */
  async revise(source: Source): Promise<void> {
    await this.load(source, this.session?.sim.seed ?? this.firstSeed, 'rerun');
  }

  /** Runs the same world from its start. With no seed, it draws a fresh one. */
  rerun(seed: number | undefined): void {
    const { session, world } = this;
    if (session && world) this.begin(session.stage, session.stage.create(world, { seed }), 'rerun');
  }

  /** Goes on from a save, and puts the world that it embeds in the editor. */
  async resume(save: Save, file: string): Promise<void> {
    const request = ++this.requests;
    const stage = await stageFor(save.kind);
    if (request !== this.requests) return;
    const sim = stage.restore(save);
    const text = textOf(sim.world);
    this.namesFiles = false;
    this.source = { file: `${stemOf(file)}.yaml`, text, original: text, origin: 'save' };
    this.problems = [];
    this.begin(stage, sim, 'save');
  }

  private async load(source: Source, seed: number | undefined, occasion: Occasion): Promise<void> {
    const request = ++this.requests;
    this.source = source;
    try {
      const asked = new Set<string>();
      const read = (path: string): Contents | undefined => {
        asked.add(path);
        return readerOf(source)(path);
      };
      const world = await resolveWorld(source.file, { read, builtIn: sources, standalone: true });
      const stage = await stageFor(world.kind);
      if (request !== this.requests) return;
      const sim = stage.create(world, { seed });
      this.problems = [];
      this.namesFiles = [...asked].some((path) => path !== source.file && source.read?.(path) !== undefined);
      this.begin(stage, sim, occasion);
    } catch (error) {
      if (request !== this.requests) return;
      this.problems = problemsOf(error);
      this.changed.emit();
    }
  }

  private begin(stage: AnyStage, sim: Simulation<unknown>, occasion: Occasion): void {
    const isSameWorld = occasion === 'rerun';
    const before = this.session;
    const session = new Session(stage, sim);
    if (isSameWorld && before?.stage === stage) {
      session.speed = before.speed;
      if (before.selected !== undefined && stage.has(sim, before.selected)) session.selected = before.selected;
    }
    if (isSameWorld && before ? before.playing : this.autoplay) session.play();
    stage.begin?.(session, occasion === 'save');
    before?.pause();
    this.session = session;
    this.world = sim.world;
    this.runs++;
    this.changed.emit();
  }
}

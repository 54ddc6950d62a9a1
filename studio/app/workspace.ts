import { DenizenError, type Problem, type Save } from 'denizen';
import { type Contents, resolveWorld, type World } from 'denizen/formats';
import { sources } from 'denizen/worlds';
import { stringify } from 'yaml';
import { Session } from '../run/session.js';
import { Signal } from '../run/signal.js';
import type { AnySession, AnyStage, Simulation } from '../run/stage.js';
import { stageFor } from './stages.js';

/** A world's text, with the files that it may name. */
export interface Source {
  /** The file's name, as problems cite it. */
  readonly file: string;
  readonly text: string;
  /** The text as it was opened, before any edit. */
  readonly original: string;
  readonly origin: 'built-in' | 'disk' | 'opened' | 'save';
  readonly read?: (path: string) => Contents | undefined;
}

export function builtInSource(name: string): Source | undefined {
  if (!Object.hasOwn(sources, name)) return undefined;
  return { file: `${name}.yaml`, text: sources[name], original: sources[name], origin: 'built-in' };
}

function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof DenizenError && error.problems.length > 0) return error.problems;
  if (!(error instanceof DenizenError)) console.error(error);
  return [{ path: [], message: error instanceof Error ? error.message : String(error) }];
}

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
  /** Loading takes time, and only the latest request may take effect. */
  private requests = 0;

  /** Shows another world. With no seed, it draws a fresh one. */
  async open(source: Source, seed?: number): Promise<void> {
    await this.load(source, seed, false);
  }

  /** Reruns the same seed with a changed text, or else lists its problems and leaves the run alone. */
  async revise(source: Source): Promise<void> {
    await this.load(source, this.session?.sim.seed, true);
  }

  /** Runs the same world from its start. With no seed, it draws a fresh one. */
  rerun(seed: number | undefined): void {
    const { session, world } = this;
    if (session && world) this.begin(session.stage, session.stage.create(world, seed), true);
  }

  /** Goes on from a save, and puts the world that it embeds in the editor. */
  async resume(save: Save, file: string): Promise<void> {
    const request = ++this.requests;
    const stage = await stageFor(save.kind);
    if (request !== this.requests) return;
    const sim = stage.restore(save);
    const text = stringify(sim.world, { aliasDuplicateObjects: false });
    this.source = { file: `${file.replace(/(\.save)?\.json$/i, '')}.yaml`, text, original: text, origin: 'save' };
    this.problems = [];
    this.begin(stage, sim, false);
  }

  private async load(source: Source, seed: number | undefined, isSameWorld: boolean): Promise<void> {
    const request = ++this.requests;
    this.source = source;
    const read = (path: string): Contents | undefined => (path === source.file ? source.text : source.read?.(path));
    try {
      const world = await resolveWorld(source.file, { read, builtIn: sources, standalone: true });
      const stage = await stageFor(world.kind);
      if (request !== this.requests) return;
      const sim = stage.create(world, seed);
      this.problems = [];
      this.begin(stage, sim, isSameWorld);
    } catch (error) {
      if (request !== this.requests) return;
      this.problems = problemsOf(error);
      this.changed.emit();
    }
  }

  private begin(stage: AnyStage, sim: Simulation<unknown>, isSameWorld: boolean): void {
    const before = this.session;
    const session = new Session(stage, sim);
    if (isSameWorld && before?.stage === stage) {
      session.speed = before.speed;
      if (before.selected !== undefined && stage.has(sim, before.selected)) session.selected = before.selected;
    }
    if (isSameWorld && before ? before.playing : this.autoplay) session.play();
    before?.pause();
    this.session = session;
    this.world = sim.world;
    this.runs++;
    this.changed.emit();
  }
}

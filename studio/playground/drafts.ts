// A painting is kept in the browser as it is made, so that neither a reload nor another map loses it.
import { createStore, del, get, set, values } from 'idb-keyval';
import { Signal } from '../run/signal.js';
import { undoHistory } from '../run/undo.js';
import { notify } from '../ui/notices.js';
import type { Painting, Sandbox } from './sandbox.js';

export interface PaintingDraft extends Painting {
  readonly id: string;
  readonly time: number;
}

const drafts = createStore('denizen-paintings', 'paintings');
/** A map's files may be large and seldom change, so they are written apart. */
const mapFiles = createStore('denizen-painted-maps', 'files');
/** The key, in the tab's own storage, of the id of the draft that a reload takes up. */
const ON_SCREEN = 'denizen-painting';
/** Milliseconds. Gathering a painting reads every cell, which is too slow for each move of the pointer. */
const WRITE_EVERY = 250;

type Snapshot = Pick<Sandbox, 'board' | 'choice' | 'files' | 'question'> & { readonly version: number };

export class PaintingDrafts {
  readonly changed = new Signal();
  private all: readonly PaintingDraft[] = [];
  private readonly sandbox: Sandbox;
  /** By id, what has not been written yet. An entry stays if writing it fails. */
  private readonly unwritten = new Map<string, Snapshot>();
  private readonly writtenFiles = new Map<string, Snapshot['files']>();
  private latest: Snapshot | undefined;
  private writing = Promise.resolve();
  private timer = 0;
  private hasWarned = false;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
    sandbox.changed.on(() => this.note());
    // The next write may be too late to say that a reload should not bring the last painting back.
    window.addEventListener('pagehide', () => {
      if (this.timer !== 0 && this.latest?.board.painting.size === 0) sessionStorage.removeItem(ON_SCREEN);
    });
    window.addEventListener('beforeunload', (event) => {
      if ([...this.unwritten.values()].some(({ board }) => board.painting.size > 0)) event.preventDefault();
    });
  }

  /** The paintings that are not on the board, the latest first. */
  get others(): PaintingDraft[] {
    return this.all.filter(({ id }) => id !== this.sandbox.draftId);
  }

  /** Takes up what this tab showed before a reload. */
  async resume(): Promise<void> {
    await this.list();
    const own = this.all.find(({ id }) => id === sessionStorage.getItem(ON_SCREEN));
    if (own && (await this.sandbox.restore(own, await get(own.id, mapFiles)))) await this.supersede(own);
  }

  async reopen(draft: PaintingDraft): Promise<void> {
    const revert = await this.sandbox.restore(draft, await get(draft.id, mapFiles));
    if (!revert) return;
    undoHistory.record({ label: 'opening a draft', view: 'playground', revert });
    await this.supersede(draft);
  }

  async discard(id: string): Promise<void> {
    this.writtenFiles.delete(id);
    await Promise.all([del(id, drafts), del(id, mapFiles)]);
    await this.list();
  }

  /** Two tabs may take up one draft. Each writes it under a new id, so that neither writes over the other. */
  private async supersede({ id }: PaintingDraft): Promise<void> {
    await this.flush();
    if (this.unwritten.size === 0) await this.discard(id);
  }

  /** A browser that forbids storage has none. */
  private async list(): Promise<void> {
    this.all = (await values<PaintingDraft>(drafts).catch(() => [])).sort((a, b) => b.time - a.time);
    this.changed.emit();
  }

  private note(): void {
    const { draftId, board, choice, files, question } = this.sandbox;
    const { latest } = this;
    if (latest?.board === board && latest.version === board.version && latest.question === question) return;
    this.latest = { board, version: board.version, choice, files, question };
    this.unwritten.set(draftId, this.latest);
    this.timer ||= window.setTimeout(() => this.flush(), WRITE_EVERY);
  }

  private flush(): Promise<void> {
    window.clearTimeout(this.timer);
    this.timer = 0;
    this.writing = this.writing
      .then(async () => {
        sessionStorage.setItem(ON_SCREEN, this.sandbox.draftId);
        for (const [id, snapshot] of [...this.unwritten]) {
          await this.write(id, snapshot);
          if (this.unwritten.get(id) === snapshot) this.unwritten.delete(id);
        }
      })
      .catch(() => {
        if (!this.hasWarned) notify('This browser will not keep a draft of your painting.', 'bad');
        this.hasWarned = true;
      });
    return this.writing;
  }

  private async write(id: string, { board, choice, files, question }: Snapshot): Promise<void> {
    const cells = new Map(Array.from(board.painting, ([index, { name }]) => [index, name]));
    if (cells.size === 0) return this.writtenFiles.has(id) ? this.discard(id) : undefined;
    // Another tab may have taken up this draft, or discarded it, since it was last written.
    if (this.writtenFiles.get(id) !== files || !(await get(id, drafts))) await set(id, files, mapFiles);
    this.writtenFiles.set(id, files);
    const draft: PaintingDraft = { id, time: Date.now(), choice, cells, rules: board.rules, question };
    await set(id, draft, drafts);
    this.all = [draft, ...this.all.filter((other) => other.id !== id)];
    this.changed.emit();
  }
}

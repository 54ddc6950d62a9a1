// Work is kept in the browser as it is done, so that neither a reload nor another world loses it.
import { createStore, del, entries, get, set } from 'idb-keyval';
import { notify } from '../ui/notices.js';
import { isUnsaved, newDraftId, type RunStart, type Work, type Workspace } from './workspace.js';

export interface Draft extends Work {
  readonly time: number;
  /** Which file on disk it is of, since one address serves many over time. */
  readonly diskId?: string;
}

/** What may be large and seldom changes is written apart, and only when it does change. */
interface Bulk {
  readonly files: Work['source']['files'];
  readonly save: RunStart['save'];
}

const drafts = createStore('denizen-drafts', 'drafts');
const bulks = createStore('denizen-files', 'files');

/** One that holds no work serves only to reload its tab, and goes after this many milliseconds. */
const IDLE_LIFETIME = 7 * 24 * 60 * 60 * 1000;

/** The drafts that hold work, the latest first. A browser that forbids storage has none. */
export async function listDrafts(): Promise<Draft[]> {
  const all = await entries<string, Draft>(drafts).catch(() => []);
  for (const [, draft] of all)
    if (!isUnsaved(draft) && Date.now() - draft.time > IDLE_LIFETIME) void discardDraft(draft);
  return all.flatMap(([, draft]) => (isUnsaved(draft) ? draft : [])).sort((a, b) => b.time - a.time);
}

export async function loadDraft(id: string | undefined): Promise<Draft | undefined> {
  const draft = id === undefined ? undefined : await get<Draft>(id, drafts).catch(() => undefined);
  if (id === undefined || !draft) return undefined;
  const { files, save } = (await get<Bulk>(id, bulks)) ?? {};
  return { ...draft, source: { ...draft.source, files }, start: draft.start && { ...draft.start, save } };
}

export async function discardDraft({ source: { id = '' } }: Work): Promise<void> {
  await Promise.all([del(id, drafts), del(id, bulks)]);
}

/** Two tabs may take up one draft. Each gives it a new id, so that neither writes over the other. */
export async function reopenDraft(workspace: Workspace, draft: Draft): Promise<void> {
  await workspace.reopen({ ...draft, source: { ...draft.source, id: newDraftId() } });
  await writing;
  if (isKept) await discardDraft(draft);
}

/** Whether a reload needs the draft. A page cannot read a file that was picked or dropped a second time. */
export function needsDraft(work: Work): boolean {
  return isUnsaved(work) || work.source.origin === 'opened' || work.source.origin === 'save';
}

let writing = Promise.resolve();
let isKept = true;

/** If the latest work could not be kept, or not yet, the browser asks before it leaves the page. */
export function keepDrafts(workspace: Workspace, diskId: string | undefined): void {
  let written: Work | undefined;
  let waiting = 0;
  const write = async (work: Work): Promise<void> => {
    const { source, start } = work;
    const id = source.id as string;
    const isSameDraft = written?.source.id === id;
    const light: Draft = {
      ...work,
      source: { ...source, files: undefined },
      start: start && { ...start, save: undefined },
      time: Date.now(),
      diskId: source.origin === 'disk' ? diskId : undefined,
    };
    if (!isSameDraft || written?.source.files !== source.files || written?.start?.save !== start?.save) {
      await set(id, { files: source.files, save: start?.save }, bulks);
    }
    await set(id, light, drafts);
    if (written && !isSameDraft && !isUnsaved(written)) await discardDraft(written);
    [written, isKept] = [work, true];
  };
  const fail = (): void => {
    if (isKept) notify('This browser will not keep a draft. Save your world before you leave.', 'bad');
    isKept = false;
  };
  let latest: Work | undefined;
  const keep = (): void => {
    const { work } = workspace;
    if (!work) return;
    latest = work;
    waiting++;
    const isOutdated = (): boolean => latest !== work && latest?.source.id === work.source.id;
    writing = writing
      .then(() => (isOutdated() ? undefined : write(work)))
      .catch(fail)
      .finally(() => waiting--);
  };
  workspace.changed.on(keep);
  // How far a run has got changes all the time, and is noted only when the user looks away.
  document.addEventListener('visibilitychange', () => document.hidden && workspace.work?.course && keep());
  window.addEventListener('beforeunload', (event) => {
    if ((waiting > 0 || !isKept) && workspace.work && needsDraft(workspace.work)) event.preventDefault();
  });
}

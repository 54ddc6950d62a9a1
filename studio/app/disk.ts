// The world that `denizen studio` was given. On a static host there is none.
import { DenizenError } from 'denizen';
import { Signal } from '../run/signal.js';
import { notify, report } from '../ui/notices.js';
import { fromBase64 } from './address.js';
import { downloadWorld, openFile } from './files.js';
import { editableText, type Source } from './source.js';
import type { Workspace } from './workspace.js';

const markOf = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="denizen-${name}"]`)?.content;

/** The server marks the page with the file's name, and with what tells it from other files of that name. */
export const [diskFile, diskId] = [markOf('world'), markOf('id')];

/** The name of the module with the game's own code, if there is one, and where it is served. */
export const [moduleFile, moduleAddress] = [markOf('module'), markOf('module-address')];

export const disk = {
  changed: new Signal(),
  /** The file's text, while both it and the text here have changed and the user has yet to choose. */
  rival: undefined as string | undefined,
  isLost: false,
};

export function setDisk(change: Partial<typeof disk>): void {
  Object.assign(disk, change);
  disk.changed.emit();
}

async function ask(request?: RequestInit): Promise<Response> {
  const response = await fetch('world', request).catch(() => undefined);
  if (response) return response;
  throw new DenizenError('unreadable-file', `${diskFile} cannot be reached. Is "denizen studio" still running?`);
}

async function fetchFiles(): Promise<Map<string, Uint8Array>> {
  const response = await ask();
  if (!response.ok) throw new DenizenError('unreadable-file', await response.text());
  const entries: [path: string, base64: string][] = await response.json();
  return new Map(entries.map(([path, base64]) => [path, fromBase64(base64)]));
}

export async function openFromDisk(workspace: Workspace, seed?: number): Promise<void> {
  if (diskFile !== undefined)
    await openFile(workspace, { file: diskFile, origin: 'disk', files: await fetchFiles() }, seed);
}

/** The server announces the studio's own save too, and that must not be taken for someone else's change. */
let saving = Promise.resolve();

/** Brings in what has changed on disk. If the text has changed both there and here, the user is asked. */
export async function followDisk(workspace: Workspace): Promise<void> {
  await saving;
  const fetched = await fetchFiles();
  const { source } = workspace;
  if (source?.origin !== 'disk') {
    const open = { name: 'Open it', run: (): void => void openFromDisk(workspace).catch(report) };
    notify(`${diskFile} has changed on disk. What is on screen does not follow it.`, 'info', open);
    return;
  }
  const bytes = fetched.get(source.file);
  if (!bytes) {
    notify(`${source.file} is gone from the disk. Save to write it again.`, 'bad');
    return;
  }
  const [onDisk, files] = [editableText(bytes), new Map([...(source.files ?? []), ...fetched])];
  // A run that was played has a notice of its own.
  const course = workspace.work?.course;
  const isEdited = source.text !== source.original;
  const isConflict = isEdited && onDisk !== source.original && onDisk !== source.text;
  const text = isEdited ? source.text : onDisk;
  setDisk({ rival: isConflict ? onDisk : undefined });
  await workspace.revise({ files, text, original: isConflict ? source.original : onDisk }, 'reloading the file');
  if (text !== source.text && !course) notify(`Reloaded ${source.file}.`);
}

/** Writes the world to its file, or downloads it if it has none. */
export function saveWorld(workspace: Workspace): Promise<void> {
  saving = saving.then(() => write(workspace));
  return saving;
}

async function write(workspace: Workspace): Promise<void> {
  if (workspace.source?.origin !== 'disk') return downloadWorld(workspace);
  const { id, file, text, original }: Source = workspace.source;
  const headers = { 'content-type': 'application/json', 'x-denizen-token': markOf('token') ?? '' };
  const download = { name: 'Download', run: (): void => downloadWorld(workspace) };
  try {
    const response = await ask({ method: 'PUT', headers, body: JSON.stringify({ text, original }) });
    if (!response.ok) throw new Error(await response.text());
    const { onDisk }: { onDisk: string } = await response.json();
    if (workspace.source.id !== id) return;
    if (onDisk !== text) return setDisk({ rival: onDisk });
    await workspace.revise({ original: text }, 'saving');
    notify(workspace.problems.length > 0 ? `Saved ${file}, though it has problems.` : `Saved ${file}.`);
  } catch (error) {
    notify(`Not saved. ${(error as Error).message}`, 'bad', download);
  }
}

/** Follows whenever the server reports another version of the files, as it also does after a lost connection. */
export function watchDisk(workspace: Workspace): void {
  if (diskFile === undefined) return;
  let version = markOf('version');
  const changes = new EventSource('changes');
  changes.addEventListener('message', ({ data }) => {
    setDisk({ isLost: false });
    if (data !== version) followDisk(workspace).catch(report);
    version = data;
  });
  changes.addEventListener('error', () => {
    if (!disk.isLost)
      notify(`"denizen studio" has stopped, so ${diskFile} is no longer followed and cannot be saved.`, 'bad');
    setDisk({ isLost: true });
  });
}

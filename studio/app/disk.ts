// The world that `denizen studio` was given. On a static host there is none.
import { notify, report } from '../ui/notices.js';
import { fromBase64 } from './address.js';
import { openFile } from './files.js';
import { editableText } from './source.js';
import type { Workspace } from './workspace.js';

/** The server marks the page with the file's name. */
export const diskFile = document.querySelector<HTMLMetaElement>('meta[name="denizen-world"]')?.content;

async function fetchFiles(): Promise<(path: string) => Uint8Array | undefined> {
  const response = await fetch('world').catch(() => undefined);
  if (!response?.ok) throw new Error(`${diskFile} cannot be read. Is "denizen studio" still running?`);
  const entries: [path: string, base64: string][] = await response.json();
  const files = new Map(entries.map(([path, base64]) => [path, fromBase64(base64)]));
  return (path) => files.get(path);
}

export async function openFromDisk(workspace: Workspace, seed?: number): Promise<void> {
  if (diskFile !== undefined) await openFile(workspace, { file: diskFile, origin: 'disk' }, await fetchFiles(), seed);
}

async function reload(workspace: Workspace): Promise<void> {
  const read = await fetchFiles();
  const { source } = workspace;
  if (source?.origin !== 'disk') return;
  const bytes = read(source.file);
  if (!bytes) {
    notify(`${source.file} is gone from the disk. The last good run stays on screen.`, 'bad');
    return;
  }
  // When only a map or a parent changed, what was typed here is kept.
  const original = editableText(bytes);
  await workspace.revise({ ...source, original, text: original === source.original ? source.text : original, read });
  if (workspace.problems.length === 0) notify(`Reloaded ${source.file}.`);
}

/** Reloads whenever the server reports another version of the files, as it also does after a lost connection. */
export function watchDisk(workspace: Workspace): void {
  if (diskFile === undefined) return;
  let version = document.querySelector<HTMLMetaElement>('meta[name="denizen-version"]')?.content;
  new EventSource('changes').addEventListener('message', ({ data }) => {
    if (data !== version) reload(workspace).catch(report);
    version = data;
  });
}

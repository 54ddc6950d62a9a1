// Opening and downloading worlds and saves.
import { parseSave } from 'denizen/formats';
import { report } from '../ui/notices.js';
import { editableText, isSaveText, type Source, stemOf } from './source.js';
import type { Workspace } from './workspace.js';

/** No world or save is larger, so such a file is refused before it is read. */
const LARGEST_MEGABYTES = 500;

/** Opens a file as the save or the world that it is. */
export async function openFile(
  workspace: Workspace,
  from: Pick<Source, 'file' | 'origin'>,
  read: (path: string) => Uint8Array | undefined,
  seed?: number,
): Promise<void> {
  const bytes = read(from.file) ?? new Uint8Array();
  const text = editableText(bytes);
  if (isSaveText(text)) await workspace.resume(parseSave(bytes, from.file), from.file);
  else await workspace.open({ ...from, text, original: text, read }, seed);
}

/** Among several files, the one to open is a world or save that no other names. */
function mainFile(files: ReadonlyMap<string, Uint8Array>): string {
  const texts = [...files]
    .filter(([name]) => /\.(ya?ml|json)$/i.test(name))
    .map(([name, bytes]) => ({ name, text: editableText(bytes) }));
  const worlds = texts.filter(({ text }) => /\b(denizen|denizenSave|extends)"?\s*:/i.test(text));
  const top = worlds.find(({ name }) => !worlds.some((other) => other.name !== name && other.text.includes(name)));
  return (top ?? worlds[0])?.name ?? [...files.keys()][0];
}

/** A page cannot see folders, so a world finds the files that came with it by their names alone. */
export async function openPicked(workspace: Workspace, picked: readonly File[]): Promise<void> {
  try {
    const files = new Map<string, Uint8Array>();
    for (const file of picked) {
      if (file.size > LARGEST_MEGABYTES * 2 ** 20)
        throw new Error(`${file.name} is larger than the limit of ${LARGEST_MEGABYTES} MB.`);
      files.set(file.name, new Uint8Array(await file.arrayBuffer()));
    }
    const read = (path: string): Uint8Array | undefined => files.get(path.slice(path.lastIndexOf('/') + 1));
    if (files.size > 0) await openFile(workspace, { file: mainFile(files), origin: 'opened' }, read);
  } catch (error) {
    report(error);
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadWorld({ source }: Workspace): void {
  if (source) download(source.file, source.text);
}

export function downloadSave({ source, session }: Workspace): void {
  if (source && session) download(`${stemOf(source.file)}.save.json`, `${JSON.stringify(session.sim.save())}\n`);
}

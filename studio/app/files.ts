// Opening and downloading worlds and saves.
import { DenizenError } from 'denizen';
import { parseSave } from 'denizen/formats';
import { notify, report } from '../ui/notices.js';
import { editableText, isSaveText, lastPartOf, type Source, stemOf } from './source.js';
import type { Workspace } from './workspace.js';

/** No world or save is larger, so such a file is refused before it is read. */
const LARGEST_MEGABYTES = 500;

const WORLD_MARK = /\b(denizen|denizenSave|extends)"?\s*:|\bkind"?\s*:\s*"?(market|battle)\b/i;

/** Opens a file as the save or the world that it is. */
export async function openFile(
  workspace: Workspace,
  from: Pick<Source, 'file' | 'origin' | 'files'>,
  seed?: number,
): Promise<void> {
  const bytes = from.files?.get(from.file) ?? new Uint8Array();
  const text = editableText(bytes);
  if (isSaveText(text)) await workspace.resume(parseSave(bytes, from.file), from.file);
  else await workspace.open({ ...from, text, original: text }, seed);
}

/** Among several files, the one to open is a world or save that no other names. */
function mainFile(files: ReadonlyMap<string, Uint8Array>): string | undefined {
  const worlds = [...files]
    .filter(([name]) => /\.(ya?ml|json[c5]?|txt)$|^[^.]*$/i.test(name))
    .map(([name, bytes]) => ({ name, text: editableText(bytes) }))
    .filter(({ text }) => WORLD_MARK.test(text));
  const top = worlds.find(({ name }) => !worlds.some((other) => other.name !== name && other.text.includes(name)));
  return (top ?? worlds[0])?.name;
}

/** Files that the open world names are added to it. Otherwise they must hold a world or a save. */
export async function openPicked(workspace: Workspace, picked: readonly File[]): Promise<void> {
  try {
    const files = new Map<string, Uint8Array>();
    for (const file of picked) {
      if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
        throw new DenizenError('over-limit', `${file.name} is larger than the limit of ${LARGEST_MEGABYTES} MB.`);
      }
      files.set(file.name, new Uint8Array(await file.arrayBuffer()));
    }
    const [file, { source, named }] = [mainFile(files), workspace];
    const wanted = named.filter((path) => files.has(lastPartOf(path)));
    const names = [...files.keys()].join(', ');
    if (source && wanted.length > 0 && (file === undefined || wanted.some((path) => lastPartOf(path) === file))) {
      const placed = wanted.map((path) => [path, files.get(lastPartOf(path)) as Uint8Array] as const);
      await workspace.revise({ files: new Map([...(source.files ?? []), ...files, ...placed]) }, `adding ${names}`);
      notify(`Added ${names} to ${source.file}.`);
    } else if (file !== undefined) await openFile(workspace, { file, origin: 'opened', files });
    else if (files.size > 0)
      notify(`Not a world or a save: ${names}. To use a map, name it in the world first.`, 'bad');
  } catch (error) {
    report(error);
  }
}

export function download(name: string, text: string): void {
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

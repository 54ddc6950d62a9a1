import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { isSave, type Save } from '../core/save.js';
import { parseSave } from '../formats/save.js';
import { checkSize, fileError } from '../formats/text.js';
import { writeAtomically } from './atomic-file.js';
import { fromUrl, readBytes } from './read.js';

/** Reads a save file, ready for `restoreMarket` or `restoreBattle`. Its `kind` says which. */
export async function loadSave(file: string | URL): Promise<Save> {
  const path = fromUrl(file);
  const bytes = await readBytes(path, LIMITS.saveBytes);
  if (!bytes) throw fileError('unreadable-file', path, 'There is no such file.');
  return parseSave(bytes, path);
}

/** A save as a file holds it. One too large to be read back is refused, so that it cannot replace one that can be. */
export function saveText(path: string, save: Save): string {
  if (!isSave(save)) throw new DenizenError('bad-argument', 'Pass what save() returned.');
  let text: string | undefined;
  try {
    text = `${JSON.stringify(save)}\n`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  checkSize(text === undefined ? Infinity : Buffer.byteLength(text), path, LIMITS.saveBytes);
  return text as string;
}

/** Writes a save to disk. If that fails partway, as on a full disk, the file that was there before is unharmed. */
export async function writeSave(file: string | URL, save: Save): Promise<void> {
  const path = fromUrl(file);
  writeAtomically(path, saveText(path, save));
}

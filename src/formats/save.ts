import { LIMITS } from '../core/limits.js';
import { isSave, type Save } from '../core/save.js';
import { parseJsonValue } from './document.js';
import { type Contents, decodeText, fileError } from './text.js';

/** Tells a save from a world by its version key, without parsing what may be a very large file. */
export function looksLikeSave(text: string): boolean {
  return /^\s*[{/]/.test(text) && /"denizenSave"\s*:/.test(text);
}

/** Reads a save's text or bytes, ready for `restoreMarket` or `restoreBattle`. `file` is for messages. */
export function parseSave(contents: Contents, file = 'save'): Save {
  const text = decodeText(contents, file, 'bad-save', LIMITS.saveBytes);
  if (!looksLikeSave(text)) throw fileError('bad-save', file, 'This is not a Denizen save.');
  const damaged = (): Error => fileError('bad-save', file, 'The save is damaged or cut short: it is not whole JSON.');
  let save: unknown;
  if (text.length <= LIMITS.fileBytes / 8 && /\}\s*$|\/[/*]/.test(text)) save = parseJsonValue(text, file, 'bad-save');
  else {
    // Finding the faulty line takes a syntax tree, which for a large save would not fit in memory.
    try {
      save = JSON.parse(text);
    } catch {
      throw damaged();
    }
  }
  if (!isSave(save)) throw fileError('bad-save', file, 'This is not a Denizen save.');
  return save;
}

// What a world may say, but its designer can hardly have meant.
import type { Problem } from 'denizen';
import { wareFor } from '../art/goods.js';
import { entryOf, type Group, groupOr, isGroup, type KeyPath } from '../text/values.js';
import { iconsAt } from './looks.js';

const DEEPEST_LOOK = 4;

function* lookHints(value: unknown, path: KeyPath, isColor: (text: string) => boolean): Generator<Problem> {
  if (isGroup(value) && path.length < DEEPEST_LOOK) {
    for (const [key, entry] of Object.entries(value)) yield* lookHints(entry, [...path, key], isColor);
  }
  if (typeof value !== 'string') return;
  const icons = iconsAt(path);
  const isDrawn = icons.has(value) || (path[0] !== 'personalities' && wareFor([value]) !== undefined);
  if (icons.size > 0 && !isDrawn) {
    yield { path, message: `is no icon that the studio draws. It has ${[...icons.keys()].join(', ')}.` };
  }
  if (path.at(-1) === 'color' && !isColor(value)) {
    yield { path, message: 'is no color. Give a name such as teal, or a code such as "#35a7a0".' };
  }
}

export function hintsFor(settings: Group, isColor = (text: string): boolean => CSS.supports('color', text)): Problem[] {
  const hints = [...lookHints(settings, [], isColor)];
  const keepers = new Map<string, string>();
  for (const [id, shop] of Object.entries(groupOr(settings.shops))) {
    const cell = JSON.stringify(entryOf(shop, 'at'));
    const first = cell && keepers.get(cell);
    if (first) hints.push({ path: ['shops', id, 'at'], message: `is also where ${first} stands.` });
    else keepers.set(cell, id);
  }
  return hints;
}

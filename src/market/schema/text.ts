// Text that a player may see. It comes from the world, with blanks such as {shop} that are filled with labels.

import * as z from 'zod/mini';
import { getOwn } from '../../core/data.js';

const BLANK = /\{(\w*)\}/g;

/** Text that may have these blanks and no others. */
export function template(blanks: readonly string[]): z.ZodMiniString<string> {
  return z
    .string()
    .check(
      z.refine(
        (text) => [...text.matchAll(BLANK)].every(([, blank]) => blanks.includes(blank)),
        `may have only these blanks: ${blanks.map((blank) => `{${blank}}`).join(', ')}.`,
      ),
    );
}

export function fillBlanks(text: string, words: Readonly<Record<string, string>>): string {
  return text.replace(BLANK, (_, blank: string) => getOwn(words, blank) ?? '');
}

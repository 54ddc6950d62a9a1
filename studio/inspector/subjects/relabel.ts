// The library's sentences name everyone by id. On screen, they go by their labels.
import type { Why } from 'denizen';

/** A word with a letter in it. A bare number is never taken for an id. */
const WORD = /[^\s,.:;'()]*\p{L}[^\s,.:;'()]*/gu;

export function withNames(sentence: string, nameOf: (id: string) => string): string {
  return sentence.replace(WORD, (word) => nameOf(word));
}

/** A Why with its sentences reworded. Branches and terms keep their names, which are those of a world's settings. */
export function rewordWhy(why: Why, reword: (sentence: string) => string): Why {
  return {
    ...why,
    headline: reword(why.headline),
    options: why.options.map((option) => ({ ...option, name: reword(option.name) })),
    because: why.because.map((reason) => rewordWhy(reason, reword)),
  };
}

const LONGEST_WORD = 64;

/** Counts the insertions, deletions, changes and swaps of neighbors that turn one word into the other. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], twoBack[j - 2] + 1);
      }
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The known word that was most likely meant, if any is near enough. */
export function likelyWord(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > bestDistance) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance || (distance === bestDistance && best !== undefined && candidate < best)) {
      [best, bestDistance] = [candidate, distance];
    }
  }
  return best;
}

/** A sentence to append to a complaint about `word`: the likely word, else a short list of choices, else nothing. */
export function hint(word: string, known: Iterable<string>): string {
  const words = [...known];
  const likely = likelyWord(word, words);
  if (likely !== undefined) return ` Did you mean "${likely}"?`;
  return words.length > 0 && words.length <= 16 ? ` Choose from: ${words.join(', ')}.` : '';
}

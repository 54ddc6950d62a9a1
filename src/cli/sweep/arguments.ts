// Readers for --seeds, --vary and --set. Values stay as they were typed, so that a replay command can repeat them.
import { InvalidArgumentError } from 'commander';
import type { Override } from '../../lab/sweep.js';
import { splitSetting } from '../arguments.js';

export const MOST_RUNS = 1_000_000;
export const MOST_SETTINGS = 1000;

export type Varied = readonly [key: string, values: readonly string[]];

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?::(${NUMBER}))?$`);

/** `10..30:10` is 10, 20 and 30. Any other text is a single value. */
function expand(text: string, most: number): string[] {
  const [, ...parts] = RANGE.exec(text) ?? [];
  if (parts.length === 0) return [text];
  const [from, to, step] = [Number(parts[0]), Number(parts[1]), Number(parts[2] ?? 1)];
  const decimals = Math.min(20, Math.max(...parts.map((part) => part?.split('.')[1]?.length ?? 0)));
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (!(step > 0 && count >= 1)) throw new InvalidArgumentError(`${text} must run upward, as 10..50 or 10..50:5 does.`);
  if (count > most) throw new InvalidArgumentError(`${text} is more than the limit of ${most} values.`);
  return Array.from({ length: count }, (_, i) => String(Number((from + i * step).toFixed(decimals))));
}

/** Splits at the commas that are outside brackets and quotes, so that `[1, 2],[1, 3]` is two values. */
function splitValues(text: string): string[] {
  const values = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|(?<=^|[\s,[{])'[^']*'|./gs)) {
    depth += '[{'.includes(token) ? 1 : ']}'.includes(token) ? -1 : 0;
    if (token === ',' && depth === 0) values.push('');
    else values[values.length - 1] += token;
  }
  return values.map((value) => value.trim());
}

export function readSeeds(text: string): number[] {
  const written = text.split(',').flatMap((part) => expand(part.trim(), MOST_RUNS));
  if (!written.every((seed) => /^-?\d+$/.test(seed) && Number.isSafeInteger(Number(seed)))) {
    throw new InvalidArgumentError('Give whole numbers, as 1..1000 or 3,7,12.');
  }
  // A seed that ran twice would count as two pieces of evidence.
  return [...new Set(written.map((seed) => Number(seed) + 0))];
}

export function addVaried(text: string, earlier: readonly Varied[] = []): Varied[] {
  if (text.indexOf('=') < 1) throw new InvalidArgumentError('Write it as key=a,b,c, such as money.rent=20,30,40.');
  const [key, list] = splitSetting(text);
  const values = splitValues(list).flatMap((value) => expand(value, MOST_SETTINGS));
  if (values.includes('')) throw new InvalidArgumentError('One of its values is empty.');
  if (earlier.some(([other]) => other === key)) throw new InvalidArgumentError(`${key} is varied twice.`);
  return [...earlier, [key, [...new Set(values)]]];
}

export function addFixed(text: string, earlier: readonly Override[] = []): Override[] {
  return [...earlier, splitSetting(text)];
}

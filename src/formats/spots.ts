// Remembers where each value of a parsed file was written, so that a problem can name its line.
import { setOwn } from '../core/data.js';
import { DenizenError, type ErrorCode, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { positionIn } from './text.js';

export interface Spot {
  /** The offset of the entry's key, or of the value itself in a list. */
  readonly offset: number;
  /** How a number, a boolean or a null was spelled: "007", or "" where the value was left out. */
  readonly spelling?: string;
}

/** A parsed file. */
export interface Document {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  /** For each list and group in `value`, where its entries stand. */
  readonly spots: WeakMap<object, Map<string | number, Spot>>;
}

const MOST_PROBLEMS = 20;

/** What to say of a value that a comma has split in two. */
export function strayComma(written: string): string {
  const isNumber = /^[+-]?[\d.]+,\d+$/.test(written);
  const fix = !isNumber
    ? 'Put it in quotes'
    : /,\d{3}$/.test(written)
      ? 'Write a point for decimals, and nothing between thousands'
      : `Write ${written.replace(',', '.')}`;
  return `is written ${written.slice(0, 80)}, but a comma ends a value here. ${fix}.`;
}

/** What the YAML and JSON readers share while they turn a syntax tree into a `Document`. */
export class DocumentBuilder {
  readonly spots: Document['spots'] = new WeakMap();
  private readonly problems: Problem[] = [];
  private readonly file: string;
  private readonly text: string;
  private readonly code: ErrorCode;

  constructor(file: string, text: string, code: ErrorCode) {
    this.file = file;
    this.text = text;
    this.code = code;
  }

  /** Notes a problem. Only the first on a line is kept, as one slip sets off several. */
  complain(offset: number, message: string, path: Problem['path'] = []): void {
    const position = positionIn(this.text, offset);
    if (this.problems.some(({ line }) => line === position.line)) return;
    this.problems.push({ file: this.file, ...position, path, message });
    if (this.problems.length >= MOST_PROBLEMS) this.stopIfFaulty();
  }

  stopIfFaulty(): void {
    if (this.problems.length > 0) throw new DenizenError(this.code, this.problems);
  }

  overLimit(offset: number, message: string): DenizenError {
    return new DenizenError('over-limit', [{ file: this.file, ...positionIn(this.text, offset), path: [], message }]);
  }

  checkDepth(depth: number, offset: number): void {
    if (depth > LIMITS.nesting) {
      throw this.overLimit(offset, `This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    }
  }

  /** Adds an entry to a list or a group, whose own place is `path`. */
  put(container: object, path: Problem['path'], key: string | number, value: unknown, spot: Spot): void {
    const spots = this.spots.get(container) ?? new Map<string | number, Spot>();
    this.spots.set(container, spots);
    const earlier = spots.get(key);
    if (earlier) {
      const { line } = positionIn(this.text, earlier.offset);
      this.complain(spot.offset, `is given twice, first on line ${line}. Keep one, or merge them.`, [...path, key]);
    }
    spots.set(key, spot);
    setOwn(container as Record<string, unknown>, String(key), value);
  }

  finish(value: unknown): Document {
    this.stopIfFaulty();
    return { file: this.file, text: this.text, value, spots: this.spots };
  }
}

/** Follows a path as far as the document has it, in any letter case. `depth` counts the keys that were found. */
export function findIn({ value, spots }: Document, path: Problem['path']): { depth: number; offset?: number } {
  let [current, depth] = [value, 0];
  let offset: number | undefined;
  for (const wanted of path) {
    if (typeof current !== 'object' || current === null) break;
    const isWanted = (other: string): boolean => other.toLowerCase() === `${wanted}`.toLowerCase();
    const key = Object.hasOwn(current, wanted) ? wanted : Object.keys(current).find(isWanted);
    if (key === undefined) break;
    offset = spots.get(current)?.get(key)?.offset;
    current = (current as Record<string, unknown>)[key];
    depth++;
  }
  return { depth, offset };
}

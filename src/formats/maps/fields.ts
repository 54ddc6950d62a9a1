// Reads the values of an editor's file one at a time, so that a bad one is refused with its line.
import { type ParseError, parse, visit } from 'jsonc-parser';
import { getOwn, isRecord } from '../../core/data.js';
import { type DenizenError, describeValue, type ErrorCode } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { parseJsonValue } from '../document.js';
import { fileError, positionIn } from '../text.js';
import { mapError, type Origin } from './map-file.js';

type Path = readonly (string | number)[];

export interface Source {
  readonly file: string;
  /** The line of the value at `path`, which is `holder` or one of its entries. */
  lineOf(path: Path, holder: object): number | undefined;
}

/** Past this, a syntax tree of the whole file would take gigabytes. */
const LARGE_JSON = 2_000_000;

/** A group of values in a file. Numbers may be quoted, as all of XML's are, and keys may be in any letter case. */
export class Fields {
  readonly source: Source;
  readonly value: Record<string, unknown>;
  private readonly path: Path;

  constructor(source: Source, value: Record<string, unknown>, path: Path = []) {
    this.source = source;
    this.value = value;
    this.path = path;
  }

  origin(...keys: Path): Origin {
    return () => ({ file: this.source.file, line: this.source.lineOf([...this.path, ...keys], this.value) });
  }

  error(message: string, key?: string, code?: ErrorCode): DenizenError {
    return mapError(key === undefined ? this.origin() : this.origin(key), message, code);
  }

  private wrong(key: string, expected: string): DenizenError {
    const value = this.raw(key);
    if (value === undefined) return this.error(`"${key}" is missing. It must be ${expected}.`);
    return this.error(`"${key}" must be ${expected}, not ${describeValue(value)}.`, key);
  }

  /** Null counts as absent. */
  raw(key: string): unknown {
    if (Object.hasOwn(this.value, key)) return this.value[key] ?? undefined;
    const wanted = key.toLowerCase();
    const written = Object.keys(this.value).find((other) => other.toLowerCase() === wanted);
    return (written && getOwn(this.value, written)) ?? undefined;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  number(key: string, fallback?: number): number {
    const value = numberFrom(this.raw(key) ?? fallback);
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    throw this.wrong(key, 'a number');
  }

  whole(key: string, least: number, fallback?: number): number {
    const value = numberFrom(this.raw(key) ?? fallback);
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw this.wrong(key, Number.isFinite(least) ? `a whole number, ${least} or more` : 'a whole number');
  }

  text(key: string, fallback?: string): string {
    const value = this.raw(key) ?? fallback;
    if (typeof value === 'string' || typeof value === 'number') return String(value).normalize('NFC');
    throw this.wrong(key, 'text');
  }

  word<const Word extends string>(key: string, words: readonly Word[], fallback?: Word): Word {
    const written = this.text(key, fallback).trim().toLowerCase() || fallback;
    const word = words.find((each) => each.toLowerCase() === written?.toLowerCase());
    if (word !== undefined) return word;
    throw this.wrong(key, `one of ${words.join(', ')}`);
  }

  array(key: string): unknown[] {
    const value = this.raw(key) ?? [];
    if (Array.isArray(value)) return value;
    throw this.wrong(key, 'a list');
  }

  pair(key: string, fallback?: [number, number]): [number, number] {
    const [x, y] = (this.has(key) ? this.array(key) : (fallback ?? [])).map(numberFrom);
    if (Number.isFinite(x) && Number.isFinite(y)) return [x, y];
    throw this.wrong(key, 'two numbers');
  }

  group(key: string): Fields {
    const value = this.raw(key) ?? {};
    if (isRecord(value)) return new Fields(this.source, value, [...this.path, key]);
    throw this.wrong(key, 'a group of settings');
  }

  list(key: string): Fields[] {
    return this.array(key).map((entry, i) => {
      if (isRecord(entry)) return new Fields(this.source, entry, [...this.path, key, i]);
      throw mapError(this.origin(key, i), `"${key}" must hold groups of settings, not ${describeValue(entry)}.`);
    });
  }
}

/** NaN for whatever is neither a number nor the text of one. */
export function numberFrom(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN;
}

/** The line of the deepest part of `path` that the text has. */
function lineInJson(text: string, path: Path): number {
  let [found, depth] = [0, -1];
  const note = (line: number, pathHere: () => Path): undefined => {
    const here = pathHere();
    const isOnTheWay = here.every((key, i) => key === path[i]);
    if (isOnTheWay && here.length > depth) [found, depth] = [line, here.length];
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, pathHere) => note(line, pathHere),
    onArrayBegin: (_offset, _length, line, _column, pathHere) => note(line, pathHere),
    onLiteralValue: (_value, _offset, _length, line, _column, pathHere) => note(line, pathHere),
  });
  return found + 1;
}

function parseLargeJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const stop = (error: ParseError): never => {
      throw fileError('bad-map', file, 'This is not valid JSON.', positionIn(text, error.offset).line);
    };
    return parse(text, Object.assign(errors, { push: stop }), { allowTrailingComma: true });
  }
}

/** Skips strings whole, so that a bracket inside one does not count. */
function checkDepth(text: string, file: string): void {
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') for (i++; i < text.length && text[i] !== '"' && text[i] !== '\n'; i++) i += +(text[i] === '\\');
    else if (char === ']' || char === '}') depth = Math.max(0, depth - 1);
    else if ((char === '[' || char === '{') && ++depth > LIMITS.nesting) {
      const message = `This is nested deeper than the limit of ${LIMITS.nesting} levels.`;
      throw fileError('over-limit', file, message, positionIn(text, i).line);
    }
  }
}

export function jsonFields(text: string, file: string): Fields {
  checkDepth(text, file);
  const value = text.length > LARGE_JSON ? parseLargeJson(text, file) : parseJsonValue(text, file, 'bad-map');
  if (!isRecord(value)) throw fileError('bad-map', file, `The file holds ${describeValue(value)}, not a map.`, 1);
  return new Fields({ file, lineOf: (path) => lineInJson(text, path) }, value);
}

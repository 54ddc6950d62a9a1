// Reads files as text, and finds lines and relative paths.
import { DenizenError, describeValue, type ErrorCode } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

/** A file's bytes, or its text. */
export type Contents = Uint8Array | ArrayBuffer | string;

/** Gives a file's contents, or nothing if there is no such file. Paths use `/`, and count from the first file's. */
export type Reader = (path: string) => Contents | null | undefined | Promise<Contents | null | undefined>;

const MEGABYTE = 1024 * 1024;
const LINE_FEED = 10;

/** An error about a file as a whole, or one of its lines. */
export function fileError(code: ErrorCode, file: string, message: string, line?: number): DenizenError {
  return new DenizenError(code, [{ file, ...(line !== undefined && { line }), path: [], message }]);
}

export function checkSize(bytes: number, file: string, limit: number): void {
  if (bytes > limit)
    throw fileError('over-limit', file, `The file is larger than the limit of ${limit / MEGABYTE} MB.`);
}

/**
 * `TextDecoder` must be told the encoding, and version 1 files may be UTF-16, with or without a byte-order mark.
 * Without one, the first character is ASCII, so one of its two bytes is zero.
 */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

function decodeBytes(bytes: Uint8Array, file: string, code: ErrorCode): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Decoded again only to find the line to report. The file is refused either way.
    const loose = new TextDecoder(encoding).decode(bytes);
    const { line } = positionIn(loose, loose.indexOf('\ufffd'));
    const message = `The text is not valid ${encoding.toUpperCase()}. Save the file with the encoding UTF-8.`;
    throw fileError(code, file, message, line);
  }
}

/** The text with no byte-order mark, and with `\n` for every kind of line end. */
export function decodeText(
  contents: Contents,
  file: string,
  code: ErrorCode,
  limit: number = LIMITS.fileBytes,
): string {
  const held = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (typeof held !== 'string' && !ArrayBuffer.isView(held)) {
    throw fileError('bad-argument', file, `Its contents must be text or bytes, not ${describeValue(held)}.`);
  }
  checkSize(held.length, file, limit);
  const text = typeof held === 'string' ? held : decodeBytes(held, file, code);
  if (text.includes('\0')) throw fileError(code, file, 'This is not a text file in UTF-8 or UTF-16.');
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');
}

/** Undefined if there is no such file, whichever way the reader says so. */
export async function contentsOf(read: Reader, file: string): Promise<Contents | undefined> {
  return (await read(file)) ?? undefined;
}

/** Reads and decodes a file that must exist. */
export async function readText(read: Reader, file: string, code: ErrorCode): Promise<string> {
  const contents = await contentsOf(read, file);
  if (contents === undefined) throw fileError('unreadable-file', file, 'There is no such file.');
  return decodeText(contents, file, code);
}

/** The line and column, from 1, of an offset in a text. */
export function positionIn(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let i = 0; i < offset; i++) {
    if (text.charCodeAt(i) !== LINE_FEED) continue;
    line++;
    lineStart = i + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

/** The path of a file that another file names. Either kind of slash is read, and `/` is written. */
export function pathFrom(file: string, named: string): string {
  const target = named.replaceAll('\\', '/');
  const base = file.replaceAll('\\', '/');
  const whole = /^(\/|[a-z][a-z+]*:\/)/i.test(target) ? target : base.slice(0, base.lastIndexOf('/') + 1) + target;
  const root = /^([a-z][a-z+]*:)?\/*/i.exec(whole)?.[0] ?? '';
  const parts: string[] = [];
  for (const part of whole.slice(root.length).split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return root + parts.join('/');
}

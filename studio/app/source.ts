import type { Contents } from 'denizen/formats';
import { sources } from 'denizen/worlds';

/** A world's text, with the files that it may name. */
export interface Source {
  /** The file's name, as problems cite it. */
  readonly file: string;
  readonly text: string;
  /** The text as it was opened, before any edit. */
  readonly original: string;
  readonly origin: 'built-in' | 'disk' | 'opened' | 'save';
  readonly read?: (path: string) => Contents | undefined;
}

export function builtInSource(name: string): Source | undefined {
  if (!Object.hasOwn(sources, name)) return undefined;
  return { file: `${name}.yaml`, text: sources[name], original: sources[name], origin: 'built-in' };
}

/** A file's text for the editor. It is never refused: loading reads the bytes, and says what is wrong with them. */
export function editableText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

export function isSaveText(text: string): boolean {
  return /^\s*\{/.test(text) && /"denizenSave"\s*:/.test(text);
}

/** Reads the source's own file as it now stands, and the others as they were given. */
export function readerOf({ file, text, original, read }: Source): (path: string) => Contents | undefined {
  return (path) => (path === file && text !== original ? text : (read?.(path) ?? (path === file ? text : undefined)));
}

/** The file's name without its endings. */
export function stemOf(file: string): string {
  return file.replace(/(\.save)?\.(ya?ml|json)$/i, '');
}

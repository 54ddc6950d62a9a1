import type { Contents } from 'denizen/formats';
import { sources } from 'denizen/worlds';

/** A world's text, with the files that it may name. */
export interface Source {
  /** Tells one opening of a world from another, and names its draft. The workspace gives it. */
  readonly id?: string;
  /** The file's name, as problems cite it. */
  readonly file: string;
  readonly text: string;
  /** The text as it was opened or last saved. */
  readonly original: string;
  readonly origin: 'built-in' | 'disk' | 'opened' | 'save';
  /** The bytes of the files that came with it, by path. */
  readonly files?: ReadonlyMap<string, Uint8Array>;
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

export const lastPartOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/**
 * Reads the source's own file as it now stands, and the others as they were given. A page cannot see folders, so
 * files that were picked or dropped are found by their names alone.
 */
export function readerOf({ file, text, original, origin, files }: Source): (path: string) => Contents | undefined {
  const given = (path: string): Uint8Array | undefined =>
    files?.get(path) ?? (origin === 'disk' ? undefined : files?.get(lastPartOf(path)));
  // Bytes that are not valid text are reported, and not passed over.
  return (path) =>
    path !== file ? given(path) : (text.includes('\ufffd') && text === original && given(path)) || text;
}

/** The file's name without its endings. */
export function stemOf(file: string): string {
  return file.replace(/(\.save)?\.(ya?ml|json)$/i, '');
}

// What the page's address says, so that a link reproduces a run.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { stemOf } from './source.js';
import type { Workspace } from './workspace.js';

export interface Address {
  /** A built-in name, or the file name of `text`. */
  readonly world?: string;
  readonly seed?: number;
  readonly view?: 'playground';
  readonly paused?: boolean;
  /** The world's text, when it is not a built-in one as it comes. It rides in the fragment, which no server sees. */
  readonly text?: string;
}

/** Longer worlds are left out of the address. The limit also bounds what a link can make the page unpack. */
const LONGEST_TEXT = 200_000;

export function parseSeed(text: string): number | undefined {
  return /^\s*-?\d+\s*$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) + 0 : undefined;
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): string | undefined {
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(3 * LONGEST_TEXT) }));
  } catch {
    return undefined;
  }
}

/** `faults` names each part that could not be read. */
export function readAddress(url: URL): Address & { readonly faults: readonly string[] } {
  const query = url.searchParams;
  const packed = new URLSearchParams(url.hash.slice(1)).get('text');
  const text = packed === null ? undefined : unpack(packed);
  const seed = parseSeed(query.get('seed') ?? '');
  const faults = [];
  if (query.has('seed') && seed === undefined) faults.push("The link's seed is not a whole number.");
  if (packed !== null && text === undefined) faults.push("The link's world is damaged or cut short.");
  const view = query.get('view') === 'playground' ? 'playground' : undefined;
  return { world: query.get('world') ?? undefined, seed, view, paused: query.has('paused'), text, faults };
}

/** It names what is running. A file on disk is read afresh when the page loads, so its text goes only into a link to share. */
export function addressOf(workspace: Workspace, isToShare: boolean): Address {
  const { source, start } = workspace;
  const seed = start?.seed;
  if (!source || (source.origin === 'disk' && !isToShare)) return { seed };
  const text = workspace.wholeText();
  const isBuiltIn = source.origin === 'built-in';
  return {
    world: isBuiltIn ? stemOf(source.file) : source.file,
    seed,
    text: isBuiltIn && text === source.original ? undefined : text,
  };
}

export function writeAddress(base: URL, { world, seed, view, paused, text }: Address): URL {
  const parts = Object.entries({ world, seed, view }).filter(([, value]) => value !== undefined);
  const url = new URL(base);
  const query = String(new URLSearchParams(parts.map(([key, value]) => [key, String(value)])));
  url.search = [paused && 'paused', query].filter(Boolean).join('&');
  url.hash = text === undefined || text.length > LONGEST_TEXT ? '' : `text=${pack(text)}`;
  return url;
}

/** The id of the draft rides along unseen, so that a reload finds all that the address leaves out. */
export function showAddress(address: Address, draft: string | undefined): void {
  const { href } = writeAddress(new URL(location.href), address);
  if (href !== location.href || draft !== history.state?.draft) history.replaceState({ draft }, '', href);
}

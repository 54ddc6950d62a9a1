import { readdirSync, readFileSync } from 'node:fs';
import { type LoadOptions, resolveWorld } from '../formats/world.js';
import type { World } from '../formats/world-type.js';
import { fromUrl, readBytes } from './read.js';

const FOLDER = new URL('../../worlds/', import.meta.url);

/** The text of each built-in world, by name. */
export function builtInSources(): Record<string, string> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.yaml'));
  return Object.fromEntries(
    files.sort().map((file) => [file.slice(0, -'.yaml'.length), readFileSync(new URL(file, FOLDER), 'utf8')]),
  );
}

/**
 * Loads a built-in world by name, a YAML or JSON file, or a plain object that may use `extends`. The result is
 * checked and frozen. Every problem comes in one `DenizenError`, each with its file and line.
 */
export function loadWorld(source: string | URL | object, options: LoadOptions = {}): Promise<World> {
  return resolveWorld(fromUrl(source), { ...options, builtIn: builtInSources(), read: (path) => readBytes(path) });
}

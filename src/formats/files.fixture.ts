import { DenizenError } from '../core/errors.js';
import { builtInSources } from '../node/worlds.js';
import { resolveWorld } from './world.js';

export const builtIn = builtInSources();

/** Resolves the first of some files held in memory. */
export function resolveFiles(files, options = {}) {
  const held = new Map(Object.entries(files));
  return resolveWorld(Object.keys(files)[0], { read: (path) => held.get(path), builtIn, ...options });
}

export const resolveText = (text, options = {}) => resolveFiles({ 'my.yaml': text }, options);

/** The `DenizenError` that some work must end in. */
export async function refusal(work) {
  try {
    await (typeof work === 'function' ? work() : work);
  } catch (error) {
    if (error instanceof DenizenError) return error;
    throw error;
  }
  throw new Error('The input was accepted.');
}

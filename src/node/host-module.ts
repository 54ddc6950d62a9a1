// Loads the module in which a game exports its own systems, conditions and actions.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { isRecord } from '../core/data.js';
import { likelyWord } from '../core/spelling.js';
import { fileError } from '../formats/text.js';
import { HOST_OPTIONS } from '../kinds/index.js';
import type { HostCode } from '../kinds/kind.js';

const EXPORTS = [...HOST_OPTIONS, 'terrain'];

/** Runs the module. Its exports may be named, or be the members of its default export, as CommonJS gives them. */
export async function loadHostCode(file: string | undefined): Promise<HostCode> {
  if (file === undefined) return {};
  if (!existsSync(file)) throw fileError('unreadable-file', file, 'There is no such file.');
  const module: Record<string, unknown> = await import(pathToFileURL(file).href).catch((cause: unknown) => {
    throw fileError('unreadable-file', file, `The module cannot be loaded. ${cause}`);
  });
  const all = { ...(isRecord(module.default) && module.default), ...module };
  const found = EXPORTS.filter((name) => all[name] !== undefined);
  if (found.length > 0) return Object.fromEntries(found.map((name) => [name, all[name]]));
  const likely = Object.keys(all)
    .map((name) => likelyWord(name, EXPORTS))
    .find(Boolean);
  const advice = likely ? ` Did you mean "${likely}"?` : '';
  throw fileError('bad-argument', file, `The module exports none of: ${EXPORTS.join(', ')}.${advice}`);
}

import { isRecord } from '../core/data.js';
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

/** Refuses a world with too many entries in one of these sections, before any work is spent on them. */
export function checkDefinitionCounts(world: unknown, sections: readonly string[]): void {
  for (const section of sections) {
    const entries = isRecord(world) ? world[section] : undefined;
    const count = isRecord(entries) ? Object.keys(entries).length : 0;
    if (count <= LIMITS.definitions) continue;
    const message = `has ${count} entries, more than the limit of ${LIMITS.definitions}.`;
    throw new DenizenError('over-limit', [{ path: [section], message }]);
  }
}

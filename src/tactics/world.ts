import { getOwn, isRecord, sortedEntries } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { checkWorld } from '../schema/check.js';
import { checkDefinitionCounts } from '../schema/definition-counts.js';
import { mapProblems } from '../schema/map.js';
import { withInlineMap } from '../schema/map-host.js';
import { BRAINS } from './brains/library/built-in.js';
import { brainProblems } from './brains/library/registry.js';
import type { BattleWorld } from './generated/world.js';
import { battleSchema } from './schema.js';
import { Inheritance } from './standard/classes.js';
import { brainNameProblems, worldProblems } from './standard/validate-world.js';

export { battleSchema };

const MOST_PROBLEMS = 100;

function checkCast(world: unknown): void {
  const tables = (value: unknown, key: string): unknown => (isRecord(value) ? getOwn(value, key) : undefined);
  const script = tables(world, 'script');
  const casts = [
    tables(world, 'units'),
    ...(isRecord(script) ? sortedEntries(script) : []).map(([, each]) => tables(each, 'arrive')),
  ];
  const count = casts.reduce((sum: number, cast) => sum + (isRecord(cast) ? Object.keys(cast).length : 0), 0);
  if (count <= LIMITS.units) return;
  throw new DenizenError('over-limit', [
    { path: ['units'], message: `number ${count}, past the limit of ${LIMITS.units}.` },
  ]);
}

/** Checks a world and fills in its defaults. Unless `standalone`, it lets pass the names that a host might register. */
export function checkBattleWorld(input: unknown, standalone = false): BattleWorld {
  checkCast(input);
  checkDefinitionCounts(input, ['classes', 'chests']);
  const inheritance = new Inheritance(isRecord(input) ? input.classes : undefined);
  const filled = inheritance.fillWorld(withInlineMap(input));
  const crossCheck = (world: BattleWorld): Problem[] => {
    const ofMap = mapProblems(world.map);
    return [
      ...(ofMap.length > 0 ? ofMap : worldProblems(world)),
      ...brainProblems(world.brains, !standalone),
      ...(standalone ? brainNameProblems(world, Object.keys({ ...BRAINS, ...world.brains })) : []),
    ].slice(0, MOST_PROBLEMS);
  };
  return inheritance.checking(() => checkWorld(battleSchema, filled, crossCheck));
}

// What a new world, entry or setting begins as. It should run at once, so that there is something to change.
import { childOf, choicesOf, formsOf, type Schema, variantsOf } from '../text/schema.js';
import { entryOf, type Group, isGroup, type KeyPath } from '../text/values.js';

const field = (width: number, height: number): string => `    - "${'.'.repeat(width)}"\n`.repeat(height);

export const EMPTY_WORLDS: Readonly<Record<string, string>> = {
  market: `denizen: 1
kind: market
title: New market

goods: {}

personalities:
  villager: {}

population: { size: 8 }

homes: [[3, 13]]

map:
  moves: eight
  legend:
    ".": { name: grass }
  rows:
${field(24, 16)}`,
  battle: `denizen: 1
kind: battle
title: New battle

teams: [blue, red]

units: {}

map:
  rows:
${field(12, 8)}`,
};

/** Where the least that the schema allows would make a dull start. A section that is not listed gets that least. */
export const ENTRIES: Readonly<Record<string, Group>> = {
  goods: { price: 5, lifetime: 4, want: { below: 1, upTo: 3 } },
  units: { hp: 16, move: 4, attack: 6 },
  abilities: { attack: 8, cooldown: 2 },
  effects: { rounds: 2, damage: 1 },
};

/** A schema that refers to itself may require itself without end. */
const DEEPEST = 6;

export function defaultOf(schema: Schema, root: Schema): unknown {
  return formsOf(schema, root).find((form) => 'default' in form)?.default;
}

/** The least that a schema asks for. */
export function starterFor(schema: Schema, root: Schema, world: Group, depth = 0): unknown {
  const usual = defaultOf(schema, root);
  const [variant = {}] = variantsOf(schema, root);
  const inner = (key: KeyPath[number]): unknown => starterFor(childOf(variant, key) ?? {}, root, world, depth + 1);
  const { type, minimum, exclusiveMinimum, maximum = Infinity, items, minItems = 0, required = [] } = variant;
  if (usual !== undefined && !isGroup(usual)) return usual;
  if (variant['x-cell']) return [0, 0];
  if (type === 'boolean') return variant.const ?? true;
  if (type === 'array') {
    return Array.from({ length: Array.isArray(items) ? items.length : depth < DEEPEST ? minItems : 0 }, (_, i) =>
      inner(i),
    );
  }
  if (type === 'object') return Object.fromEntries(depth < DEEPEST ? required.map((key) => [key, inner(key)]) : []);
  const isNumber = type === 'number' || type === 'integer';
  const least = minimum ?? (exclusiveMinimum ?? 0) + 1;
  return choicesOf(variant, world).at(0) ?? (isNumber ? Math.min(maximum, Math.max(1, least)) : '');
}

/** A new entry of the table or list at `path`. */
export function entryFor(path: KeyPath, schema: Schema, root: Schema, world: Group): unknown {
  const starter = starterFor(schema, root, world);
  const better = path.length === 1 ? entryOf(ENTRIES, path[0]) : undefined;
  return isGroup(starter) && isGroup(better) ? { ...starter, ...better } : starter;
}

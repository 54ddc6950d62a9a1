// The descriptor of each kind of world. Code that serves every kind calls these, and never tests `kind` itself.
import { DenizenError, describeValue } from '../core/errors.js';
import type { World } from '../formats/world-type.js';
import type { Market } from '../market/index.js';
import type { Battle } from '../tactics/index.js';
import { type BattleOutcome, battleKind } from './battle.js';
import type { WorldKind } from './kind.js';
import { type MarketOutcome, marketKind } from './market.js';

export type Game = Market | Battle;
export type Outcome = MarketOutcome | BattleOutcome;
export type KindName = World['kind'];
export type AnyKind = WorldKind<World, Game, Outcome>;

const KINDS: Readonly<Record<KindName, AnyKind>> = { market: marketKind, battle: battleKind };

/** Every option by which a game adds its own code to any kind of world. */
export const HOST_OPTIONS = [...new Set(Object.values(KINDS).flatMap(({ hostOptions }) => hostOptions))];

/** The descriptor for a world, a game, a save, a sweep or an outcome. Hand it only things of that same kind. */
export function kindOf({ kind }: { readonly kind: string }): AnyKind {
  if (Object.hasOwn(KINDS, kind)) return KINDS[kind as KindName];
  // Only a save can get here: the others have been checked.
  const known = Object.keys(KINDS).map((name) => `"${name}"`);
  throw new DenizenError(
    'bad-save',
    `This save's kind is ${describeValue(kind)}, but ${known.join(' or ')} is needed.`,
  );
}

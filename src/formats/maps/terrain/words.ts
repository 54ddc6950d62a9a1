// The words that map makers use for walls.

const WALL_WORD =
  /^(walls?|collisions?|(ge_)?collide|collide[sr]|colliders|collidable|solids?|obstacles?|block(ed|ing)|impassable)$/;
const OPEN_WORD = /^(walkable|passable)$/;
const HINT =
  /colli[sd]|obstac|obstruct|passab|passib|walkab|traversab|barrier|hitbox|navmesh|\b(walls?|solids?|block(s|ed|ers?|ing)?|fences?|bounds|boundary|boundaries|col|coll|(no|can|cant) ?(walk|pass|go))\b/;

/** Single characters keep their case: on a map, `f` and `F` are different things. */
export const keyOf = (name: string): string => (name.length > 1 ? name.normalize('NFC').trim().toLowerCase() : name);

/** "Walls", "wall layer", "Collision_2" and "isSolid" all reduce to a word that is listed above. */
const stemOf = (name: string): string =>
  keyOf(name.normalize('NFKC')).replace(/^is[\s_]?|[\s_-]*(layer|map)?[\s._-]*\d*$/g, '');

export const isWallWord = (name: string): boolean => WALL_WORD.test(stemOf(name));
export const isOpenWord = (name: string): boolean => OPEN_WORD.test(stemOf(name));

/** Whether a name, such as "ObjectsOnCollide" or "wall_top", may be about collision. It earns a note, never a wall. */
export function hintsAtWalls(name: string): boolean {
  return HINT.test(
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[\d_]/g, ' ')
      .toLowerCase(),
  );
}

export const isOn = (value: unknown): boolean => typeof value !== 'object' && /^(true|yes|1)$/i.test(String(value));
export const isOff = (value: unknown): boolean => typeof value !== 'object' && /^(false|no|0)$/i.test(String(value));

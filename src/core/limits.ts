const MEGABYTE = 1024 * 1024;

/** Named apart, so that a game with only a grid does not bundle the other limits. */
export const MAX_GRID_SIDE = 4096;

/** Past these, input is refused at once with the code `over-limit`. */
export const LIMITS = {
  /** Bytes in a world or map file. */
  fileBytes: 64 * MEGABYTE,
  /** Bytes in a save: near the longest string that Node can hold. */
  saveBytes: 500 * MEGABYTE,
  nesting: 64,
  gridSide: MAX_GRID_SIDE,
  shoppers: 250_000,
  units: 10_000,
  /** Entries in a battle's `classes` or `chests`, and in a market's `routines`. */
  definitions: 10_000,
} as const;

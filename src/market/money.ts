// Money is held in whole cents. Files, commands and events show ordinary units.

/** Rounds half up. The nudge makes up for halves, such as 1.005 × 100, that a double holds a hair too low. */
export function wholeCents(cents: number): number {
  return Math.floor(cents + 0.5 + 1e-6) + 0;
}

export function toCents(units: number): number {
  return wholeCents(units * 100);
}

export function toUnits(cents: number): number {
  return cents / 100;
}

/** As a price tag would have it: $5, or $5.90. */
export function inWriting(cents: number, sign = ''): string {
  return sign + toUnits(cents).toFixed(cents % 100 === 0 ? 0 : 2);
}

/** At most two decimals, and never "-0". */
export const exact = (value: number): string => String(Number(value.toFixed(2)) + 0);
/** Short enough for a cell. */
export const brief = (value: number): string => String(Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0)) + 0);
export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

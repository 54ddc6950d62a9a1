const rounded = (value: number, decimals: number): string => String(Number(value.toFixed(decimals))).replace('-', '−');

/** At most two decimals, with a true minus sign. */
export const exact = (value: number): string => rounded(value, 2);
/** Short enough for a cell. */
export const brief = (value: number): string => rounded(value, Math.abs(value) < 10 ? 1 : 0);
export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

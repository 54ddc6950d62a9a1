/** At most two decimals, or two significant digits for a small number, with a true minus sign. */
export function formatNumber(value: number): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2))).replace('-', '−');
}

import stringWidth from 'string-width';
import { colors, printable } from './terminal.js';

/** Lines of aligned columns. A column of numbers, even if some are missing, is right-aligned. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const cells = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, i) => cells.reduce((widest, row) => Math.max(widest, stringWidth(row[i])), 0));
  const isNumeric = headings.map((_, i) => rows.every((row) => /^([-+]?[\d.,/]+%?)?$/.test(row[i])));
  const pad = (cell: string, i: number): string => {
    const space = ' '.repeat(widths[i] - stringWidth(cell));
    return isNumeric[i] ? space + cell : cell + space;
  };
  const [head, ...body] = cells.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
  return [colors.dim(head), ...body];
}

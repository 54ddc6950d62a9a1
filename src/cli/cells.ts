import stringWidth from 'string-width';

export interface Shape {
  readonly width: number;
  readonly height: number;
  /** A grid's `moves`. The hex layouts are drawn staggered. */
  readonly moves: string;
}

/** Lines that draw a grid, given each cell's text, which may be colored and up to two columns wide. */
export function drawCells({ width, height, moves }: Shape, textOf: (x: number, y: number) => string): string[] {
  const [, shifted, axis] = /^hex-(odd|even)-(rows|columns)$/.exec(moves) ?? [];
  const isShifted = (index: number): boolean => index % 2 === (shifted === 'odd' ? 1 : 0);
  const texts = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => textOf(x, y)));
  const widths = new Map([...new Set(texts.flat())].map((text) => [text, stringWidth(text)]));
  const isNarrow = [...widths.values()].every((columns) => columns <= 1);
  const pitch = isNarrow ? 2 : axis === 'rows' ? 4 : 3;
  const line = (row: readonly string[]): string =>
    row
      .map((text) => text + ' '.repeat(Math.max(0, pitch - (widths.get(text) ?? 0))))
      .join('')
      .trimEnd();
  if (axis === 'columns') {
    return texts.flatMap((row) =>
      [false, true].map((low) => line(row.map((text, x) => (isShifted(x) === low ? text : '')))),
    );
  }
  return texts.map((row, y) => (axis === 'rows' && isShifted(y) ? ' '.repeat(pitch / 2) : '') + line(row));
}

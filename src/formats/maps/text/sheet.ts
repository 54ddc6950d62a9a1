// What plain text, Moving AI and CSV have in common: one layer, whose values are whatever was typed in each cell.
import { LIMITS } from '../../../core/limits.js';
import { fileError } from '../../text.js';
import { checkMapSize, type MapFile, type Marker } from '../map-file.js';

const LONGEST_CELL = 64;

export interface Line {
  readonly text: string;
  /** Counts from 1. */
  readonly number: number;
}

export interface Row {
  readonly line: number;
  readonly cells: ArrayLike<string>;
}

/** The lines that are not empty. A file with far too many, or one far too long, is refused before it is taken apart. */
export function linesOf(text: string, file: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, number = 1; start < text.length; number++) {
    const next = text.indexOf('\n', start);
    const end = next < 0 ? text.length : next;
    if (end > start) lines.push({ text: text.slice(start, end), number });
    if (lines.length > 2 * LIMITS.gridSide || end - start > LONGEST_CELL * LIMITS.gridSide) {
      const message = `The map is larger than the limit of ${LIMITS.gridSide} × ${LIMITS.gridSide}.`;
      throw fileError('over-limit', file, message, number);
    }
    start = end + 1;
  }
  return lines;
}

/** The numbers of the lines between the first and last rows that are not rows themselves. */
export function skippedLines(rows: readonly Row[]): number[] {
  return rows.flatMap(({ line }, i) => (i > 0 && line > rows[i - 1].line + 1 ? rows[i - 1].line + 1 : []));
}

/** `idOf` numbers each value, given how many others came before it. */
export function sheetOf(
  file: string,
  format: MapFile['format'],
  rows: readonly Row[],
  idOf: (value: string, earlier: number) => number,
): MapFile {
  const [width, height] = [rows[0]?.cells.length ?? 0, rows.length];
  if (width === 0) throw fileError('bad-map', file, 'The file holds no cells.', 1);
  checkMapSize(width, height, () => ({ file, line: rows[0].line }));
  const ids = new Map<string, number>();
  const kinds = new Map<number, Marker>();
  const tiles = new Uint32Array(width * height);
  for (const [y, { line, cells }] of rows.entries()) {
    if (cells.length !== width) {
      const message = `This row has ${cells.length} cells, but the first, on line ${rows[0].line}, has ${width}.`;
      throw fileError('bad-map', file, message, line);
    }
    for (let x = 0; x < width; x++) {
      let id = ids.get(cells[x]);
      if (id === undefined) {
        id = idOf(cells[x], ids.size);
        ids.set(cells[x], id);
        if (!kinds.has(id)) kinds.set(id, { names: [cells[x]], properties: {}, origin: () => ({ file, line }) });
      }
      tiles[y * width + x] = id;
    }
  }
  const layer = {
    name: 'map',
    width,
    height,
    tiles,
    properties: {},
    names: [],
    origin: () => ({ file }),
    kinds,
    indexAt: (x: number, y: number) => y * width + x,
  };
  const flat = { layout: 'square', tileWidth: 1, tileHeight: 1, corner: { x: 0, y: 0 } } as const;
  return { file, format, ...flat, width, height, levels: [], layers: [layer], objectLayers: [], objects: [] };
}

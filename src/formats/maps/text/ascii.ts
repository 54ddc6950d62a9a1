// Maps that are drawn with one character for each cell: plain text, and Moving AI's benchmarks.
import { symbolsOf } from '../../../schema/map.js';
import { fileError } from '../../text.js';
import { checkMapSize, type MapFile } from '../map-file.js';
import { type Line, type Row, sheetOf, skippedLines } from './sheet.js';

const idOf = (symbol: string): number => (symbol === '.' ? 0 : (symbol.codePointAt(0) as number));

/**
 * Spaces around a drawing, or between all of its cells, are only layout. Any other space is a cell; editors trim
 * those from the ends of lines, so they are put back.
 */
export function readDrawing(lines: readonly Line[], file: string): MapFile {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const width = filled.reduce((widest, { text }) => Math.max(widest, symbolsOf(text.trimEnd()).length), 0);
  const isRow = ({ text }: Line): boolean => text.trim() !== '' || (text.length >= width && !text.includes('\t'));
  // Where dots are the ground, a line of spaces is only a blank line.
  const hasDots = filled.some(({ text }) => text.includes('.'));
  const hasRowOfSpaces = !hasDots && lines.filter(isRow).length > filled.length;

  const indents = new Set(filled.map(({ text }) => text.search(/\S/)));
  const trimmed = filled.map(({ text, number }) => ({ line: number, cells: symbolsOf(text.trim()) }));
  const isSpacedOut = trimmed.every(({ cells }) => [...cells].every((cell, x) => /\s/.test(cell) === (x % 2 === 1)));
  const asLayout = (rows: readonly Row[], hadSpaces: boolean): MapFile => ({
    ...sheetOf(file, 'text', rows, idOf),
    notes:
      hadSpaces && !hasDots ? ['Its spaces were read as layout. If they are open ground, write "." for them.'] : [],
  });
  if (!hasRowOfSpaces && isSpacedOut && trimmed.some(({ cells }) => cells.length > 1)) {
    return asLayout(
      trimmed.map(({ line, cells }) => ({ line, cells: [...cells].filter((_, x) => x % 2 === 0) })),
      true,
    );
  }
  const isRagged = new Set(trimmed.map(({ cells }) => cells.length)).size > 1;
  const hasSpaces = filled.some(({ text }) => /\s/.test(text.trim())) || (indents.size > 1 && isRagged);
  if (!hasSpaces && !hasRowOfSpaces) return asLayout(trimmed, indents.size > 1 || !indents.has(0));

  const tabbed = filled.find(({ text }) => text.trimEnd().includes('\t'));
  if (tabbed) throw fileError('bad-map', file, 'A tab may stand for any number of cells. Use spaces.', tabbed.number);
  checkMapSize(width, filled.length, () => ({ file, line: filled[0].number }));
  const rows = lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1).map((line) => {
    const cells = [...symbolsOf(line.text.trimEnd().replaceAll('\u00a0', ' '))];
    return { line: line.number, cells: cells.concat(Array(width - cells.length).fill(' ')) };
  });
  const notes = skippedLines(rows)
    .slice(0, 1)
    .map((line) => `Line ${line} is empty, and was skipped. To make it a row of open cells, write "." in it.`);
  return { ...sheetOf(file, 'text', rows, idOf), notes };
}

export function isMovingAi(text: string): boolean {
  return /^\s*type[ \t]+\w+\s+(height|width)\b/i.test(text) || /^\s*type[ \t]+octile/i.test(text);
}

export function readMovingAi(lines: readonly Line[], file: string): MapFile {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const header = filled.slice(1, 4).map(({ text }) => text.trim().toLowerCase().split(/\s+/));
  const [width, height] = ['width', 'height'].map((key) => Number(header.find(([word]) => word === key)?.[1]));
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || header[2]?.join() !== 'map') {
    const message = 'A Moving AI map begins with the lines "type octile", "height N", "width N" and "map".';
    throw fileError('bad-map', file, message, filled[0].number);
  }
  checkMapSize(width, height, () => ({ file, line: filled[1].number }));
  const rows = filled.slice(4).map(({ text, number }) => ({ line: number, cells: symbolsOf(text.trim()) }));
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd)
    throw fileError('bad-map', file, `This row has ${odd.cells.length} cells, but the width is ${width}.`, odd.line);
  if (rows.length !== height) {
    throw fileError(
      'bad-map',
      file,
      `There are ${rows.length} rows, but the height is ${height}.`,
      filled.at(-1)?.number,
    );
  }
  return sheetOf(file, 'movingai', rows, idOf);
}

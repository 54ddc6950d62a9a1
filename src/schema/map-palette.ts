// Writes terrain that came with no characters of its own as rows and a legend.
import { sortedEntries } from '../core/data.js';
import { DenizenError } from '../core/errors.js';
import type { LegendEntry } from './map.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** Past the plain characters come the code points above the basic plane, of which there are this many. */
const FIRST_SPARE = 0x20000;
const SPARES = 0x110000 - FIRST_SPARE;

export class Palette {
  readonly legend: Record<string, LegendEntry> = {};
  private readonly symbols = new Map([
    ['[]', '.'],
    ['[["wall",true]]', '#'],
  ]);
  private spares = 0;

  /** The same character for the same terrain: `wanted` if it is free, else a letter of its name, else any. */
  symbolFor(entry: LegendEntry, wanted = ''): string {
    const key = JSON.stringify(sortedEntries(entry));
    let symbol = this.symbols.get(key);
    if (symbol === undefined) {
      const letters = (entry.name ?? '').replace(/[^a-z]/gi, '');
      const choices = [...wanted, ...letters.slice(0, 1).toLowerCase(), ...letters.toUpperCase(), ...PLAIN];
      symbol = choices.find((choice) => !'.#'.includes(choice) && !Object.hasOwn(this.legend, choice)) ?? this.spare();
      this.symbols.set(key, symbol);
      this.legend[symbol] = entry;
    }
    return symbol;
  }

  private spare(): string {
    if (this.spares === SPARES) {
      throw new DenizenError('over-limit', `The map has more kinds of terrain than the limit of ${SPARES}.`);
    }
    const symbol = String.fromCodePoint(FIRST_SPARE + this.spares++);
    return Object.hasOwn(this.legend, symbol) ? this.spare() : symbol;
  }
}

export function drawRows(width: number, height: number, symbolAt: (x: number, y: number) => string): string[] {
  const row: string[] = Array(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) row[x] = symbolAt(x, y);
    return row.join('');
  });
}

// The short story of a market's run: who went bankrupt, and who changed shops and why.
import type { Market } from '../../market/index.js';
import { plural } from '../terminal.js';

interface Entry {
  readonly day: number;
  /** Keeps the entries of one day in the order that they happened. */
  readonly order: number;
  /** The entries with the highest weight are printed. The rest are only counted. */
  weight: number;
  readonly tell: () => string;
}

/** Shoppers who left one shop for another on one day. */
interface Move {
  readonly names: string[];
  readonly reason: string;
  count: number;
  sameReason: boolean;
}

const MOST_LINES = 16;
const MOST_NAMES = 3;
/** A shop's closing or opening outweighs any number of shoppers. */
const HEADLINE = 1e9;
/** Weights are measured in shoppers who change shops. */
const FIRST_LIE = 3;

function tellMove({ names, count, reason, sameReason }: Move, from: string | null, to: string | null): string {
  const people = count > names.length ? [...names, plural(count - names.length, 'other')] : names;
  const who = people.length > 1 ? `${people.slice(0, -1).join(', ')} and ${people.at(-1)}` : people[0];
  const what = to === null ? 'had no shop left' : from === null ? `took to ${to}` : `switched from ${from} to ${to}`;
  return sameReason ? `${who} ${what}: ${reason}.` : `${who} ${what}. For ${names[0]}: ${reason}.`;
}

/**
 * The entries to print: the headlines, then the highest weights from each quarter of the run in turn. Otherwise the
 * first days, when nobody has a habit yet, would crowd out the rest.
 */
function worthTelling(entries: readonly Entry[], quarterOf: (day: number) => number): Entry[] {
  const told = [0, 0, 0, 0];
  return entries
    .toSorted((a, b) => b.weight - a.weight || a.order - b.order)
    .map((entry) => ({ entry, turn: entry.weight === HEADLINE ? -1 : told[quarterOf(entry.day)]++ }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_LINES)
    .map(({ entry }) => entry);
}

/** Listens to a market for some days from now. The function that it returns gives the story, a line for each entry. */
export function followStory(market: Market, days: number): () => string[] {
  const firstDay = market.day + 1;
  const liars = new Set<string>();
  let entries: Entry[] = [];
  let [count, moves] = [0, new Map<string, [Move, Entry]>()];
  const add = (day: number, weight: number, tell: () => string): Entry => {
    const entry = { day, order: count++, weight, tell };
    entries.push(entry);
    return entry;
  };
  const keepWeightiest = (): void => {
    entries = worthTelling(entries, (day) => Math.min(3, Math.floor((4 * (day - firstDay)) / days)));
    moves = new Map();
  };

  market.on('dayEnded', keepWeightiest);
  market.on('shopClosed', ({ day, shop, cause, cash }) => {
    add(day, HEADLINE, () => (cause === 'bankrupt' ? `${shop} went bankrupt, owing ${-cash}.` : `${shop} closed.`));
  });
  market.on('shopOpened', ({ day, shop, replaces }) => {
    add(day, HEADLINE, () => (replaces ? `${shop} took over the stall of ${replaces}.` : `${shop} opened.`));
  });
  market.on('lieFound', ({ day, shopper, liar }) => {
    if (!liars.has(liar)) add(day, FIRST_LIE, () => `${shopper} was the first to catch ${liar} in a lie.`);
    liars.add(liar);
  });
  market.on('preferenceChanged', ({ day, shopper, from, to, reason }) => {
    const key = JSON.stringify([from, to]);
    const fresh: Move = { names: [], reason, count: 0, sameReason: true };
    const [move, entry] = moves.get(key) ?? [fresh, add(day, 0, () => tellMove(fresh, from, to))];
    moves.set(key, [move, entry]);
    if (move.names.length < MOST_NAMES) move.names.push(shopper);
    move.sameReason &&= reason === move.reason;
    entry.weight = ++move.count;
  });

  return () => {
    keepWeightiest();
    const told = entries.toSorted((a, b) => a.order - b.order);
    const width = String(told.at(-1)?.day).length;
    const lines = told.map(({ day, tell }) => `Day ${String(day).padStart(width)}  ${tell()}`);
    if (count > told.length)
      lines.push(`Not told: ${plural(count - told.length, 'lesser change')}. --events logs everything.`);
    return count > 0 ? lines : ['No shop closed, and nobody changed shops.'];
  };
}

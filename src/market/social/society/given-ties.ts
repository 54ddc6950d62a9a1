// The ties that a world starts people with, and that the host sets.

import * as z from 'zod/mini';
import { sortedEntries } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { TownWorld } from '../../people/settings.js';
import { residentIds } from '../../people/spawn.js';
import { command } from '../../schema/command.js';
import { name } from '../../schema/fields.js';
import { illegal } from '../../schema/refusals.js';
import type { Social } from '../events.js';
import type { GivenTie, SocietySettings, Ties } from './ties.js';

export const TIE_COMMANDS = [
  /** Sets the tie from one shopper to another. */
  command('setTie', {
    shopper: name,
    other: name,
    tie: z.enum(['family', 'friend', 'grudge', 'none']),
    mutual: z.optional(z.boolean()),
  }),
] as const;

/** By resident, and then by the other. Family outranks friendship, and a grudge outranks both. */
function startingTies({
  families = [],
  friends = [],
  grudges = {},
}: SocietySettings): Map<string, Map<string, GivenTie>> {
  const ties = new Map<string, Map<string, GivenTie>>();
  const tie = (id: string, others: readonly string[], kind: GivenTie): void => {
    const own = ties.get(id) ?? new Map<string, GivenTie>();
    for (const other of others) if (other !== id) own.set(other, kind);
    ties.set(id, own);
  };
  for (const circle of friends) for (const id of circle) tie(id, circle, 'friend');
  for (const family of families) for (const id of family) tie(id, family, 'family');
  for (const [id, others] of sortedEntries(grudges)) tie(id, others, 'grudge');
  return ties;
}

export function* tieProblems(world: TownWorld, settings: SocietySettings): Generator<Problem> {
  const { families = [], friends = [], grudges = {} } = settings;
  if (families.length + friends.length + Object.keys(grudges).length === 0) return;
  const known = new Set(residentIds(world));
  const lists: (readonly [Problem['path'], readonly string[]])[] = [
    ...families.map((ids, i) => [['society', 'families', i], ids] as const),
    ...friends.map((ids, i) => [['society', 'friends', i], ids] as const),
    ...sortedEntries(grudges).map(
      ([id, others]) =>
        [
          ['society', 'grudges', id],
          [id, ...others],
        ] as const,
    ),
  ];
  for (const [path, ids] of lists) {
    for (const [i, id] of ids.entries()) {
      if (!known.has(id)) yield { path, message: `names "${id}", which is no shopper.${hint(id, known)}` };
      else if (ids.indexOf(id) < i) yield { path, message: `names "${id}" twice.` };
    }
  }
  for (const [id, { size }] of startingTies(settings)) {
    if (size > settings.ties)
      yield {
        path: ['society', 'ties'],
        message: `is ${settings.ties}, but ${id} starts with ${size} ties. Raise it.`,
      };
  }
}

export function giveTies(sim: Social, ties: Ties, settings: SocietySettings): void {
  const starting = startingTies(settings);
  const begrudgedBy = new Map<string, string[]>();
  for (const [id, others] of sortedEntries(settings.grudges ?? {})) {
    for (const other of others) begrudgedBy.set(other, [...(begrudgedBy.get(other) ?? []), id]);
  }
  sim.onShopperAdded.add((resident) => {
    if (resident.added || starting.size === 0) return;
    for (const id of new Set([...(starting.get(resident.id)?.keys() ?? []), ...(begrudgedBy.get(resident.id) ?? [])])) {
      const other = sim.shoppers.find(id);
      const [to, from] = [starting.get(resident.id)?.get(id), starting.get(id)?.get(resident.id)];
      if (other && to) ties.give(resident, other, to, false);
      if (other && from) ties.give(other, resident, from, false);
    }
  });
  sim.handle(TIE_COMMANDS, {
    setTie: ({ tie, mutual = tie === 'family' || tie === 'friend', ...ids }) => {
      const [shopper, other] = [sim.shopper(ids.shopper), sim.shopper(ids.other)];
      if (shopper === other) illegal(`${shopper.label} can have no tie with itself.`);
      const pairs = [[shopper, other], ...(mutual ? [[other, shopper]] : [])];
      for (const [from, to] of pairs) {
        if (tie !== 'none' && !ties.hasRoom(from, to))
          illegal(`All ${settings.ties} ties of ${from.label} are family. Raise society.ties.`);
      }
      for (const [from, to] of pairs) ties.give(from, to, tie, true);
    },
  });
}

import * as z from 'zod/mini';
import type { Point } from '../../../nav/index.js';
import { Resident } from '../../people/resident.js';
import type { Checked } from '../../schema/command.js';
import { command, place } from '../../schema/command.js';
import { name } from '../../schema/fields.js';
import { illegal, unknownId } from '../../schema/refusals.js';
import type { Party } from './deed.js';
import type { Mourning } from './mourning.js';
import type { Reputation } from './reputation.js';
import { opinionPoints } from './schema.js';
import type { Witnesses } from './witnesses.js';

/** `at` is where the doer is, if left out. A game that works out sight for itself names the `witnesses`. */
const scene = { at: z.optional(place), witnesses: z.optional(z.array(name)) };

export const DEED_COMMANDS = [
  /** Reports that somebody did something, for witnesses to judge and pass on. */
  command('deed', { kind: name, by: name, against: z.optional(name), ...scene }),
  /** A shopper leaves the market, and is mourned. For a killing, give a `deed` first. */
  command('die', { shopper: name, ...scene }),
  /** Sets one resident's opinion of another. It then fades as any other does. */
  command('setOpinion', { holder: name, of: name, value: opinionPoints }),
] as const;

type Scene = Pick<Checked<typeof DEED_COMMANDS, 'deed'>, 'at' | 'witnesses'>;

export function handleDeedCommands(reputation: Reputation, sight: Witnesses, mourning: Mourning): void {
  const { sim, kinds } = reputation;

  const spotOf = (doer: Party, { at }: Scene): Point => {
    if (!at) return doer instanceof Resident ? sight.whereIs(doer) : illegal(`Say where ${doer.id} did it, with "at".`);
    const [x, y] = at;
    return sim.rules.travelTimes.contains(x, y) ? { x, y } : illegal(`[${x}, ${y}] is outside the map.`);
  };
  const witnessesOf = (spot: Point, within: number, { witnesses }: Scene): Party[] =>
    witnesses?.map((id) => reputation.party(id)) ?? sight.of(spot, within);

  sim.handle(DEED_COMMANDS, {
    deed: (command) => {
      const sort = kinds.find(command.kind) ?? unknownId('kind of deed', command.kind, kinds.ids);
      const by = reputation.party(command.by);
      const against = command.against === undefined ? null : reputation.party(command.against);
      if (sort.id === 'death') illegal('A death is not done to anybody. Use the command die.');
      if (by === against) illegal(`${by.label} cannot do a deed against itself.`);
      const at = spotOf(by, command);
      reputation.record({ sort, by, against, at, lie: 0 }, witnessesOf(at, sort.seenWithin, command));
    },
    die: (command) => {
      const dead = sim.shopper(command.shopper);
      const at = spotOf(dead, command);
      mourning.die(dead, at, witnessesOf(at, kinds.get('death').seenWithin, command));
    },
    setOpinion: (command) => {
      const [holder, other] = [reputation.party(command.holder), reputation.party(command.of)];
      if (holder === other) illegal(`${holder.label} has no opinion of itself.`);
      reputation.setOpinion(holder, other, command.value);
    },
  });
}

import * as z from 'zod/mini';
import { compareIds } from '../../../core/data.js';
import { isDayOver } from '../../engine/day.js';
import type { Toggle } from '../../engine/hooks.js';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { remark } from '../../engine/why.js';
import { command } from '../../schema/command.js';
import { name } from '../../schema/fields.js';
import { illegal, unknownId } from '../../schema/refusals.js';
import { nameOrNull } from '../../schema/saved.js';
import { restartThinking, sendHome } from '../brain/think.js';
import type { People } from '../people.js';
import type { Resident } from '../resident.js';
import { placesOf } from './places.js';
import { HOME } from './schema.js';

export const SUMMONS_COMMANDS = [
  /** Sends shoppers, or everyone, to a place or `home`. They stay there until released. */
  command('sendTo', { place: name, shoppers: z.optional(z.array(name)), doing: z.optional(name) }),
  /** Lets shoppers that were sent somewhere go back to their own day. */
  command('release', { shoppers: z.optional(z.array(name)) }),
] as const;

/** Resident, place and what it does there. */
const saved = z.array(z.tuple([name, name, nameOrNull]));

interface Order {
  readonly place: string;
  readonly doing: string | null;
}

/** The host sends people to a place or home. They walk there, whatever their brains and routines say, until released. */
export class Summons {
  private readonly sim: People;
  private readonly orders = new Map<Resident, Order>();
  /** Off until the first order. */
  private readonly keepOut: Toggle;
  private readonly obey = (resident: Resident): boolean => {
    const { place: id, doing } = this.orders.get(resident) as Order;
    const places = placesOf(this.sim);
    const place = places.find(id, resident);
    return place !== undefined && places.visit(resident, place, doing);
  };

  constructor(sim: People) {
    const { orders } = this;
    this.sim = sim;
    sim.onShopperRemoved.add((resident) => orders.delete(resident));
    sim.onGivenBack.add((resident) => orders.has(resident) && restartThinking(resident));
    this.keepOut = sim.staysOut.add(
      (stays, resident) => (orders.has(resident) ? resident.trip.place !== null : stays),
      Infinity,
    );
    this.keepOut(false);
    sim.shopperReasons.add((reasons, resident) => {
      const order = orders.get(resident);
      return order
        ? [remark(`The game has sent ${resident.id} ${order.place === HOME ? HOME : `to ${order.place}`}`), ...reasons]
        : reasons;
    });
    sim.handle(SUMMONS_COMMANDS, {
      sendTo: ({ place, shoppers, doing = null }) => this.send(this.named(shoppers), { place, doing }),
      release: ({ shoppers }) => this.release(this.named(shoppers)),
    });
    sim.marketParts.add('summons', this.codec());
  }

  /** In id order. With no ids, it is everyone but the players. */
  private named(ids: readonly string[] | undefined): Resident[] {
    const { sim } = this;
    if (!ids) return sim.shoppers.all.filter(({ player }) => !player);
    const residents = [...new Set(ids)].sort(compareIds).map((id) => sim.shopper(id));
    const player = residents.find((resident) => resident.player);
    return player ? illegal(`${player.label} is a player, whom only the host moves.`) : residents;
  }

  private send(residents: readonly Resident[], order: Order): void {
    const { all } = placesOf(this.sim);
    if (order.place !== HOME && !all.has(order.place)) unknownId('place', order.place, [HOME, ...all.keys()]);
    for (const resident of residents) {
      this.assign(resident, order);
      restartThinking(resident);
    }
  }

  /** By day, one with no routine picks up its errands. Otherwise it goes home, unless its routine says more. */
  private release(residents: readonly Resident[]): void {
    for (const resident of residents.filter((each) => this.orders.delete(each))) {
      resident.override = null;
      if (resident.trip.activity === 'away') continue;
      if (isDayOver(this.sim) || this.sim.phase !== 'day') sendHome(resident);
      else restartThinking(resident);
      this.sim.onGivenBack.fire(resident);
    }
  }

  private assign(resident: Resident, order: Order): void {
    this.orders.set(resident, order);
    this.keepOut(true);
    resident.override = this.obey;
  }

  private codec(): Codec<null> {
    const write = (): z.output<typeof saved> =>
      [...this.orders]
        .sort(([a], [b]) => compareIds(a.id, b.id))
        .map(([{ id }, { place, doing }]) => [id, place, doing]);
    return codec(saved, write, (_, orders) => {
      for (const [id, place, doing] of orders) {
        const resident = this.sim.shoppers.find(id);
        if (resident && !resident.player) this.assign(resident, { place, doing });
      }
    });
  }
}

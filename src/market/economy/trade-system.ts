import { defineSystem } from '../engine/system.js';
import { eventTypes } from '../schema/declaration.js';
import { inventoryHandlers } from './commands/inventory.js';
import { playerHandlers } from './commands/player.js';
import { rosterHandlers } from './commands/roster.js';
import { TRADE_COMMANDS } from './commands/schema.js';
import { transferHandlers } from './commands/transfers.js';
import type { Economy } from './economy.js';
import type { TradeEvents } from './events.js';
import { scheduleNight } from './night.js';
import { setKnownShops } from './shoppers/spawn.js';
import { shopHoursProblems } from './validate.js';

/** Shops, money and items: the part of the economy that is always on. */
export const tradeSystem = defineSystem(
  {
    name: 'trade',
    commands: TRADE_COMMANDS,
    events: eventTypes<TradeEvents>({
      sale: true,
      buyback: true,
      paid: true,
      given: true,
      preferenceChanged: true,
      restocked: true,
      priceChanged: true,
      shopClosed: true,
      shopOpened: true,
    }),
  },
  {
    problems: shopHoursProblems,
    install(sim: Economy): void {
      scheduleNight(sim);
      sim.onShopperRemoved.add((shopper) => {
        setKnownShops(shopper, []);
        sim.totals.moneyOut += shopper.cash;
      });
      sim.handle(TRADE_COMMANDS, {
        ...rosterHandlers(sim),
        ...inventoryHandlers(sim),
        ...transferHandlers(sim),
        ...playerHandlers(sim),
      });
    },
  },
);

export type { Market, MarketOptions, RestoreMarketOptions, ShopperContext } from './api.js';
export type { MarketCommand } from './commands.js';
export { createMarket } from './create.js';
export type { ChronicleQuery, Story } from './economy/systems/chronicle/schema.js';
export type { RequestDetails } from './economy/systems/requests/schema.js';
export type { MarketEvent } from './events.js';
export { restoreMarket } from './save/restore.js';
export type { DeedDetails, DeedSummary } from './social/reputation/views.js';
export type { MarketSystem, SystemContext } from './system-api.js';
export type {
  Activity,
  BeliefDetails,
  ItemDetails,
  MarketClock,
  MarketLayout,
  MarketSummary,
  MarketTotals,
  Pose,
  Quote,
  ShopDetails,
  ShopperDetails,
  ShopperSummary,
  ShopSummary,
  Stall,
  Topic,
} from './views.js';
export type { MarketWorld, MarketWorldInput } from './world.js';

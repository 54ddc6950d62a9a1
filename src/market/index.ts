export type { Market, MarketOptions, RestoreMarketOptions, ShopperContext } from './api.js';
export { createMarket } from './create.js';
export type { ChronicleQuery, Story } from './economy/systems/chronicle/views.js';
export type { RequestDetails } from './economy/systems/requests/views.js';
export type { MarketCommand } from './generated/commands.js';
export type { MarketEvent } from './generated/events.js';
export type { MarketWorld } from './generated/world.js';
export type { MarketWorldInput } from './generated/world-input.js';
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

// What a host can read from a market. Money is in ordinary units, and the center of cell (x, y) is at x, y.

import type { Point } from '../nav/index.js';

/** Where a market stands in time. */
export interface MarketClock {
  /** The day under way, from 1. */
  readonly day: number;
  readonly weekday: string;
  /** No shop opens today. */
  readonly shut: boolean;
  readonly phase: 'day' | 'night';
  /** From 0 to 1 through the phase. It stays at 1 while a day runs over its least length. */
  readonly progress: number;
  /** From 0 up to 24, or null if the world has no clock. */
  readonly hour: number | null;
  /** With `happenings`: the ids of those that are under way. */
  readonly happenings?: readonly string[];
}

/** The ground and what stands on it. In a city it is larger than the world's own map. */
export interface MarketLayout {
  readonly width: number;
  readonly height: number;
  /** The name of a cell's terrain, from the map's legend; else "ground" or "wall". */
  terrainAt(x: number, y: number): string;
  readonly homes: readonly Point[];
  readonly squares: readonly Point[];
  /** With `places`: every district's copy of each. `copyOf` is its id in the world. */
  readonly places?: readonly (Point & { readonly id: string; readonly copyOf: string })[];
}

/** Where a shop stands. */
export interface Stall {
  /** Where the keeper stands. */
  readonly at: Point;
  /** One step from the keeper toward the counter. */
  readonly facing: Point;
  /** The places in its queue. The first is at the counter. They may lie between cells. */
  readonly places: readonly Point[];
}

/** What a shopper is doing. `waiting` is for a place in a full queue; `away` is borrowed or played by the host. */
export type Activity = 'home' | 'walking' | 'waiting' | 'queueing' | 'counter' | 'lingering' | 'away';

/** A shopper's body at this instant. */
export interface Pose {
  readonly id: string;
  readonly personality: string;
  readonly x: number;
  readonly y: number;
  /** The way that it faces, of length 1. */
  readonly facing: Point;
  /** Its feet are moving, which they also do while it shuffles up a queue. */
  readonly moving: boolean;
  readonly activity: Activity;
  /** The shop that it is at or on its way to. */
  readonly shop: string | null;
  /** The place that it is at or on its way to. */
  readonly place?: string | null;
  /** What it is doing at that place, once it is there. */
  readonly doing?: string | null;
}

/** One item, on a shelf or in a home. */
export interface ItemDetails {
  readonly good: string;
  /** The host's own id, if the host put it in. */
  readonly id: string | null;
  /** On a shelf, what it sells for; in a home, what was paid. */
  readonly price: number;
  readonly quality: number;
  /** In days, as is `age`. It is 1,000,000 for what never wears out. */
  readonly lifetime: number;
  readonly age: number;
  readonly seller: string | null;
  readonly brand: string | null;
  /** Its own base price and the host's own data, if the host gave them. */
  readonly worth?: number;
  readonly data?: Readonly<Record<string, unknown>>;
}

/** A shop's line in a summary. */
export interface ShopSummary {
  readonly id: string;
  readonly cash: number;
  /** Cash, plus stock at base price, less opening cash. */
  readonly profit: number;
  /** The day on which it closed: null while it is open, and 0 if it never opened. */
  readonly closedOn: number | null;
  /** In percent: the mean over its goods. */
  readonly margin: number;
  /** How many of each good are on its shelves. */
  readonly stock: Readonly<Record<string, number>>;
  /** Items sold so far. */
  readonly sales: number;
  /** Money taken so far. */
  readonly revenue: number;
}

export interface ShopDetails extends ShopSummary {
  readonly label: string;
  readonly personality: string;
  readonly keeper: 'fixed' | 'merchant' | 'player';
  readonly stall: Stall;
  /** It would serve a customer now: it is not closed, and this is within its days and hours. */
  readonly serving: boolean;
  /** It has closed, and a newcomer stands at its stall. */
  readonly replaced: boolean;
  /** What it would pay the wholesaler for each good. */
  readonly costs: Readonly<Record<string, number>>;
  /** For a player's shop: the most of each good that the wholesaler will let it hold. A shortage lowers it. */
  readonly supply?: Readonly<Record<string, number>>;
  /** The posted price of each good that it sells. */
  readonly prices: Readonly<Record<string, number>>;
  /** The brand that it buys in for each good that has brands. */
  readonly brands: Readonly<Record<string, string>>;
  /** Shoppers' ids, from the counter back. */
  readonly queue: readonly string[];
  /** With `work`, for a shop that is a business. */
  readonly business?: BusinessDetails;
}

/** Who works at a business, and how its supplies stand. */
export interface BusinessDetails {
  readonly staff: readonly string[];
  readonly positions: number;
  /** One for each good that it makes or resells. */
  readonly lines: readonly {
    readonly good: string;
    /** Null if it resells the good. */
    readonly recipe: string | null;
    /** The stock that it aims for. */
    readonly target: number;
    /** What kept it from getting more last night, and the input that it lacked. */
    readonly shortOf: 'hours' | 'inputs' | 'cash' | null;
    readonly lacked: string | null;
    /** The businesses that its inputs can come from. */
    readonly suppliers: readonly { readonly shop: string; readonly good: string }[];
  }[];
}

/** A shopper's line in a summary. */
export interface ShopperSummary {
  readonly id: string;
  readonly personality: string;
  readonly cash: number;
  /** The open shop that scores highest, or null if none is open. */
  readonly preferredShop: string | null;
  /** With each shop that it knows. */
  readonly relationships: Readonly<Record<string, number>>;
}

/** What a rumor says: that a shop's goods or a brand are good or bad, or what a shop asks for a good. */
export interface Topic {
  readonly about: 'shop' | 'price' | 'brand';
  readonly shop: string | null;
  readonly good: string | null;
  readonly brand: string | null;
  /** From -1 (bad, or dear) to 1 (good, or cheap). */
  readonly value: number;
  readonly price: number | null;
}

/** Something that a shopper believes, from its own experience or from hearsay. */
export interface BeliefDetails extends Topic {
  /** The same for everyone who has heard of the same thing. */
  readonly rumor: number;
  /** From 0 to 1. */
  readonly strength: number;
  /** Who passed it on, from the first teller to the last. Empty for its own experience. */
  readonly tellers: readonly string[];
  /** The day on which it began, and what happened then. */
  readonly day: number;
  readonly story: string;
  /** Somebody made it up. The believer does not know this. */
  readonly lie: boolean;
}

export interface ShopperDetails extends ShopperSummary {
  readonly label: string;
  readonly home: Point;
  readonly income: number;
  readonly player: boolean;
  readonly activity: Activity;
  /** The id of the place that it is at, `home`, or null elsewhere. */
  readonly place?: string | null;
  /** What its routine or your command has it doing there. */
  readonly doing?: string | null;
  readonly routine?: string;
  /** In a world with personal needs: those that it has now. */
  readonly personalNeeds?: readonly string[];
  /** With `work`: the shop that employs it. */
  readonly employer?: string | null;
  /** The game's own data. */
  readonly data?: Readonly<Record<string, unknown>>;
  /** How many of each good it has. */
  readonly stock: Readonly<Record<string, number>>;
  /** How many of each good or tag it would buy now. Goods that it has enough of are left out. */
  readonly wants: Readonly<Record<string, number>>;
  /** For each need that lasts several nights, how many are provided for, such as clean outfits. */
  readonly needs: Readonly<Record<string, number>>;
  /** With `society`: its friendships (above 0) and grudges (below 0), by shopper. */
  readonly ties?: Readonly<Record<string, number>>;
  /** With `society`: those of its ties that are family. It is left out if there are none. */
  readonly family?: readonly string[];
  /** With `deeds`: the ids of the dead whom it is mourning. */
  readonly mourning?: readonly string[];
  /** With `gossip`. */
  readonly beliefs?: readonly BeliefDetails[];
  /** With `brands`: how much it likes each one that it has tried, from -1 to 1. */
  readonly brands?: Readonly<Record<string, number>>;
  /** With `goals`: what it has chosen to pursue today. */
  readonly goal?: string | null;
}

/** The terms on which a shop would deal with one shopper now. */
export interface Quote {
  /** Why it would not, or null if it would. */
  readonly refusal: 'closed' | 'shut' | 'foe' | null;
  /** What it asks for each good: for the item that it would sell next, or else for an ordinary one. */
  readonly asks: Readonly<Record<string, number>>;
  /** What it pays for each good that it would take: for the shopper's oldest one, or else for a new one. */
  readonly pays: Readonly<Record<string, number>>;
}

/** Counts since the start. */
export interface MarketTotals {
  readonly trips: number;
  /** Items sold by shops. */
  readonly sales: number;
  readonly missedMeals: number;
  /** Money that has entered the market: opening cash, incomes, and what the host added. */
  readonly moneyIn: number;
  /** Money that has left it: rent, wholesale purchases, upkeep, and what the host removed. */
  readonly moneyOut: number;
  /** With `work`: items made, wages paid, and the times that somebody was hired or quit. */
  readonly produced?: number;
  readonly wages?: number;
  readonly jobChanges?: number;
}

/** The state of a whole market, as plain data. Shops and shoppers are in id order. */
export interface MarketSummary {
  readonly kind: 'market';
  readonly seed: number;
  /** Finished days. */
  readonly day: number;
  readonly shops: readonly ShopSummary[];
  readonly shoppers: readonly ShopperSummary[];
  readonly totals: MarketTotals;
}

// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

import type { Json } from '../../core/data.js';
import type { Grid } from '../../nav/grid/types.js';
import type { MindData } from '../../schema/plain-types.js';

/**
 * A market world as it is written. Its `map` may also be a grid that the host has made, and a system null
 * for off.
 */
export type MarketWorldInput = {
  /** The version of the file format. */
  readonly denizen: 1;
  /** What the world describes: a market or a battle. */
  readonly kind: 'market';
  /** The name that the studio shows. */
  readonly title?: string | undefined;
  /** A sentence or two about the world. */
  readonly description?: string | undefined;
  /** What is bought and sold, by name. */
  readonly goods?: Readonly<Record<string, GoodInput>> | undefined;
  /** What every shopper goes for, by good or tag. Any good with the tag will do. */
  readonly wants?: Readonly<Record<string, WantInput>> | undefined;
  /** The kinds of shopper and keeper, by name. */
  readonly personalities: Readonly<Record<string, PersonalityInput>>;
  /** The shops, by id. */
  readonly shops?: Readonly<Record<string, ShopInput>> | undefined;
  /** The named shoppers, by id. */
  readonly shoppers?: Readonly<Record<string, ShopperInput>> | undefined;
  /** Generated shoppers, besides the named ones. */
  readonly population?: PopulationInput | undefined;
  /** The week, and the length of day and night. */
  readonly calendar?: CalendarInput | undefined;
  /** How a trip goes. */
  readonly shopping?: ShoppingInput | undefined;
  /** What quality means. */
  readonly items?: ItemsInput | undefined;
  /** What comes in and goes out each night. */
  readonly money?: MoneyInput | undefined;
  /** Brains by name. The one named shopper is the usual one. */
  readonly brains?: Readonly<Record<string, BrainInput>> | undefined;
  /** The ground that shoppers walk on. */
  readonly map?: MapInput | Grid | undefined;
  /**
   * The doors that shoppers live behind. Several may share one.
   * @default [[0,0]]
   */
  readonly homes?: readonly (readonly number[])[] | undefined;
  /** The cells around which people gather. */
  readonly squares?: readonly (readonly number[])[] | undefined;
  /** The places that routines, brains and commands can send people to, by id. */
  readonly places?: Readonly<Record<string, PlaceInput>> | null | undefined;
  /**
   * Days that residents follow, by name. Of the entries that hold, the last one listed is in force. Needs a
   * clock.
   */
  readonly routines?: Readonly<Record<string, readonly RoutineInput[]>> | null | undefined;
  /** What shoppers use up each night, by name. */
  readonly needs?: Readonly<Record<string, NeedInput>> | undefined;
  /** Quality and wholesale price belong to brands. A shop starts with those nearest to its own `quality`. */
  readonly brands?: BrandsInput | null | undefined;
  /** Shoppers weigh prices and queues, from what they have seen or heard. */
  readonly thrift?: ThriftInput | null | undefined;
  /** Shoppers form beliefs about shops, prices and brands, and pass them on. */
  readonly gossip?: GossipInput | null | undefined;
  /** Shoppers meet in queues and on squares, talk, and form friendships and grudges. */
  readonly society?: SocietyInput | null | undefined;
  /** Each morning a planner picks one goal for a shopper, besides its usual errands. */
  readonly goals?: GoalsInput | null | undefined;
  /** Keepers favor their regulars, and refuse their foes. */
  readonly attitudes?: AttitudesInput | null | undefined;
  /** People see what others do, judge them by it, and pass it on. */
  readonly deeds?: DeedsInput | null | undefined;
  /** Shoppers make offers at a shop with `keeper: player`, and wait for an answer. */
  readonly haggling?: HagglingInput | null | undefined;
  /** How shops refill their shelves, before day 1 and every night. */
  readonly restocking?: RestockingInput | undefined;
  /** How a shop with `keeper: merchant` reasons. */
  readonly merchants?: MerchantsInput | undefined;
  /** A merchant takes over a bankrupt shop's stall, as a new shop with a clean name. */
  readonly newcomers?: NewcomersInput | null | undefined;
  /** Shops make goods, buy from each other and pay wages. Needs `routines`. */
  readonly work?: WorkInput | null | undefined;
  /** Seasons, weather, harvests and mishaps, by name. One with no `from` or `chance` begins only by command. */
  readonly happenings?: Readonly<Record<string, HappeningInput>> | null | undefined;
  /** A resident with a need that it cannot meet asks for help, and offers a reward. */
  readonly requests?: RequestsInput | null | undefined;
  /** The market keeps the stories that mattered most, for `market.chronicle`. */
  readonly chronicle?: ChronicleInput | null | undefined;
  /** Relationships with shops fade, so that no shop keeps a customer forever. */
  readonly fading?: FadingInput | null | undefined;
  /** Events carry a `line`, drawn from these templates. An empty list keeps people quiet. */
  readonly speech?: SpeechInput | null | undefined;
};

type GoodInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** A CSS color to draw it in. */
  readonly color?: string | undefined;
  /** The name of a picture to draw it with. */
  readonly icon?: string | undefined;
  /** The kinds of thing that it is, such as food. Needs, wants and tastes can name a tag. */
  readonly tags?: readonly string[] | undefined;
  /** The base price, which is what a shop pays. */
  readonly price: number;
  /**
   * The days that an item of quality 50 lasts once it is sold. The default is forever.
   * @default 1000000
   */
  readonly lifetime?: number | undefined;
  /**
   * How many a shop has room for.
   * @default 10
   */
  readonly shelf?: number | undefined;
  /**
   * A shop buys it only while its cash is above this.
   * @default 0
   */
  readonly reserve?: number | undefined;
  /**
   * Whether shops can buy it in. If not, only the host supplies it.
   * @default true
   */
  readonly restocked?: boolean | undefined;
  /**
   * How many part-used ones each shopper starts with.
   * @default 0
   */
  readonly start?: number | undefined;
  /**
   * Whether its seller is judged by how long it lasted.
   * @default false
   */
  readonly judged?: boolean | undefined;
  /** When shoppers go for it, and how many they buy. Without this or `wants`, they never do. */
  readonly want?:
    | {
        /** A shopper sets out when it has fewer than this. */
        readonly below: number;
        /** Once out, it buys until it has this many. */
        readonly upTo: number;
        /**
         * It sets out only with more cash than the base price.
         * @default false
         */
        readonly ifAffordable?: boolean | undefined;
      }
    | undefined;
  /**
   * What it must be kept in. Without that, what is left spoils each night, and these amounts replace those of
   * `want`.
   */
  readonly store?:
    | {
        /** The good that keeps it, such as a fridge. */
        readonly in: string;
        /** A shopper sets out when it has fewer than this. */
        readonly below: number;
        /** Once out, it buys until it has this many. */
        readonly upTo: number;
      }
    | undefined;
};

type WantInput = {
  /** A shopper sets out when it has fewer than this. */
  readonly below: number;
  /** Once out, it buys until it has this many. */
  readonly upTo: number;
  /**
   * It sets out only with more cash than the base price.
   * @default false
   */
  readonly ifAffordable?: boolean | undefined;
};

type PersonalityInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** A CSS color to draw it in. */
  readonly color?: string | undefined;
  /** The name of a picture to draw it with. */
  readonly icon?: string | undefined;
  /** How much it takes to other personalities. */
  readonly affinity?: Readonly<Record<string, number>> | undefined;
  /** Its own brain, from `brains`. */
  readonly brain?: string | undefined;
  /** What it does through the day, from `routines`. */
  readonly routine?: string | undefined;
  /** The hours between which it likes to set out. Needs a clock. */
  readonly goesOut?: readonly number[] | undefined;
  /** What it goes for, by good or tag. Each adds to or replaces the usual want of that name. */
  readonly wants?: Readonly<Record<string, WantInput>> | undefined;
  /**
   * What goods are worth to it, by good or tag, as a multiple of their worth to others. At 0 it never buys
   * them.
   */
  readonly tastes?: Readonly<Record<string, number>> | undefined;
  /** The most that it spends in a day. */
  readonly budget?: number | undefined;
  /** The standard of shop that it likes. */
  readonly prefers?: string | undefined;
  /**
   * What a shop of that standard adds to its score.
   * @default 0
   */
  readonly bonus?: number | undefined;
  /** Its own chance of going to see another shop; 1 sees them all. */
  readonly curiosity?: number | undefined;
};

type ShopInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** The keeper's personality. */
  readonly personality: string;
  /**
   * Who runs it: fixed holds its margin, merchant seeks profit, and player leaves prices and stock to the
   * host.
   * @default "fixed"
   */
  readonly keeper?: 'fixed' | 'merchant' | 'player' | undefined;
  /** The cell where the keeper stands. The counter is the next cell, and the queue runs on from it. */
  readonly at: readonly number[];
  /**
   * The side that the counter is on.
   * @default "south"
   */
  readonly facing?: 'north' | 'east' | 'south' | 'west' | undefined;
  /**
   * The range of quality of what it buys in.
   * @default [50,50]
   */
  readonly quality?: readonly number[] | undefined;
  /**
   * The percentage that it adds to what it pays.
   * @default 20
   */
  readonly margin?: number | undefined;
  /** The kind of shop that it is known as, such as cheap. */
  readonly standard?: string | undefined;
  /**
   * Its opening cash.
   * @default 2000
   */
  readonly cash?: number | undefined;
  /** Its own nightly rent. */
  readonly rent?: number | undefined;
  /**
   * Whether it opens at all.
   * @default true
   */
  readonly open?: boolean | undefined;
  /** Its own opening hours. They may pass midnight. Needs a clock. */
  readonly hours?: readonly number[] | undefined;
  /** Its own closed days, in place of the calendar's. */
  readonly shut?: readonly string[] | undefined;
  /** The resident who keeps it. It serves only while that resident is there. */
  readonly keptBy?: string | undefined;
  /** The goods or tags that it stocks; all of them if left out. */
  readonly sells?: readonly string[] | undefined;
};

type ShopperInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** Its personality. */
  readonly personality: string;
  /** Its own brain, from `brains`. */
  readonly brain?: string | undefined;
  /** What it does through the day, from `routines`. */
  readonly routine?: string | undefined;
  /** The game's own data about it. */
  readonly data?: Readonly<Record<string, unknown>> | undefined;
  /** The cell of its door. If left out, it is given one of `homes`. */
  readonly home?: readonly number[] | undefined;
  /** The host plays it: it has no needs, and acts only by command. */
  readonly player?: boolean | undefined;
  /** Its cash at the start. */
  readonly cash?: number | undefined;
  /** What it earns each night. */
  readonly income?: number | undefined;
  /** What it goes for, by good or tag. Each adds to or replaces the usual want of that name. */
  readonly wants?: Readonly<Record<string, WantInput>> | undefined;
  /**
   * What goods are worth to it, by good or tag, as a multiple of their worth to others. At 0 it never buys
   * them.
   */
  readonly tastes?: Readonly<Record<string, number>> | undefined;
  /** The most that it spends in a day. */
  readonly budget?: number | undefined;
  /** How it feels about each shop at the start. */
  readonly relationships?: Readonly<Record<string, number>> | undefined;
  /** How many of each good it starts with, in place of the usual. */
  readonly items?: Readonly<Record<string, number>> | undefined;
};

type PopulationInput = {
  /**
   * How many.
   * @default 0
   */
  readonly size?: number | undefined;
  /** The weight of each personality; all alike if left out. */
  readonly mix?: Readonly<Record<string, number>> | undefined;
  /** Labels to give them, in turn. */
  readonly names?: readonly string[] | undefined;
  /** Makes a city: the map, with its shops and homes, is repeated for each this many. */
  readonly district?: number | undefined;
  /** The range of their cash at the start. */
  readonly cash?: readonly number[] | undefined;
  /** The range of their incomes. */
  readonly income?: readonly number[] | undefined;
};

type CalendarInput = {
  /** The names of the days, from day 1. */
  readonly week?: readonly string[] | undefined;
  /** The days on which no shop opens. */
  readonly shut?: readonly string[] | undefined;
  /**
   * The least seconds in a day. It goes on until the last shopper is home.
   * @default 30
   */
  readonly day?: number | undefined;
  /**
   * The seconds in a night.
   * @default 4
   */
  readonly night?: number | undefined;
  /**
   * The seconds after which a day ends whoever is still out.
   * @default 86400
   */
  readonly longestDay?: number | undefined;
  /** Hours of the day, for opening times and habits. */
  readonly clock?:
    | {
        /**
         * The hour at which the day begins.
         * @default 6
         */
        readonly dawn?: number | undefined;
        /**
         * The hour that the clock shows when the least length of the day has passed.
         * @default 21
         */
        readonly dusk?: number | undefined;
        /** When shops open and shut. The hours may pass midnight. */
        readonly hours?: readonly number[] | undefined;
        /** The hour at which everyone who is still out is sent home. */
        readonly closing?: number | undefined;
      }
    | undefined;
};

type ShoppingInput = {
  /**
   * The affinity between personalities that name none.
   * @default 0.75
   */
  readonly affinity?: number | undefined;
  /**
   * Shoppers leave home within this many seconds of opening time.
   * @default 10
   */
  readonly setOut?: number | undefined;
  /**
   * Cells walked in a second, on terrain that costs 1.
   * @default 3
   */
  readonly speed?: number | undefined;
  /**
   * The seconds that a turn at the counter takes.
   * @default 4
   */
  readonly turn?: number | undefined;
  /** The goods or tags that a shopper spends on first. The others follow, by id. */
  readonly order?: readonly string[] | undefined;
  /**
   * The chance of going to see another shop after each one.
   * @default 0.4
   */
  readonly curiosity?: number | undefined;
  /**
   * How many shops a shopper chooses among: the nearest to its home.
   * @default 8
   */
  readonly knownShops?: number | undefined;
  /**
   * The places in a queue, the counter included.
   * @default 10
   */
  readonly queue?: number | undefined;
  /**
   * Whether a shopper that has just looked at a shop must queue again to buy there.
   * @default true
   */
  readonly queueAgain?: boolean | undefined;
};

type ItemsInput = {
  /**
   * An item of this quality or more is good.
   * @default 65
   */
  readonly good?: number | undefined;
  /**
   * An item of this quality or less is bad.
   * @default 35
   */
  readonly bad?: number | undefined;
  /**
   * Percent of the base lifetime at quality 0 and at 100.
   * @default [50,150]
   */
  readonly lifetime?: readonly number[] | undefined;
  /**
   * Percent of the base price that an item is worth at quality 0 and at 100. If left out, quality does not
   * count.
   */
  readonly worth?: readonly number[] | undefined;
  /** What a judged item's seller gets for each day by which it outlasts the base lifetime. */
  readonly judgment?:
    | {
        /**
         * For a good item. It never counts against the seller.
         * @default 2
         */
        readonly good?: number | undefined;
        /**
         * For a middling item.
         * @default 0.5
         */
        readonly middling?: number | undefined;
        /**
         * For a bad item. It never counts for the seller.
         * @default 1
         */
        readonly bad?: number | undefined;
      }
    | undefined;
};

type MoneyInput = {
  /** The currency sign to show. */
  readonly sign?: string | undefined;
  /**
   * A shopper's usual cash at the start.
   * @default 500
   */
  readonly cash?: number | undefined;
  /**
   * A shopper's usual income.
   * @default 70
   */
  readonly income?: number | undefined;
  /**
   * The share of its cash that a shopper spends elsewhere.
   * @default 0
   */
  readonly upkeep?: number | undefined;
  /**
   * A shop's usual rent.
   * @default 0
   */
  readonly rent?: number | undefined;
  /**
   * The nights in a row with negative cash that close a shop.
   * @default 3
   */
  readonly bankruptAfter?: number | undefined;
  /**
   * The share of its cost that a shop pays a player for a new item.
   * @default 0.5
   */
  readonly buyback?: number | undefined;
  /**
   * The share of its worth that a good loses to a shop with twice its usual stock. If left out, 0.4 for
   * merchants and 0 for others.
   */
  readonly glut?: number | undefined;
};

type BrainInput = {
  /** States that replace or add to those of the built-in trip, by name. */
  readonly states?: unknown;
  /** Transitions that every state of the trip has, ahead of its own. */
  readonly anyState?: readonly Readonly<Record<string, Json>>[] | undefined;
  /** A whole mind, to run each morning in place of the built-in trip. */
  readonly mind?: MindData | undefined;
};

type MapLegendInput = {
  /** What the terrain is called, such as forest. */
  readonly name?: string | undefined;
  /** What a step onto it costs; 1 if left out. */
  readonly cost?: number | undefined;
  /** Nobody can enter it, except the classes in `costs`. */
  readonly wall?: boolean | undefined;
  /** Whether it blocks sight. If left out, walls do and nothing else does. */
  readonly opaque?: boolean | undefined;
  /** What a step costs for a movement class, in place of `cost`: a number, or wall. */
  readonly costs?: Readonly<Record<string, number | 'wall'>> | undefined;
  /** Makes it one-way: the only sides by which it can be entered. */
  readonly enter?:
    | readonly ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[]
    | undefined;
  /** Makes it one-way: the only sides by which it can be left. */
  readonly leave?:
    | readonly ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[]
    | undefined;
};

type MapInput = {
  /**
   * The steps from a cell: four, eight, or a hex layout.
   * @default "four"
   */
  readonly moves?:
    | 'four'
    | 'eight'
    | 'hex-odd-rows'
    | 'hex-even-rows'
    | 'hex-odd-columns'
    | 'hex-even-columns'
    | undefined;
  /** Whether a diagonal step must avoid the corners of walls, may cut past one, or may squeeze between two. */
  readonly corners?: 'avoid' | 'cut' | 'squeeze' | undefined;
  /** The map from the top down, one character for each cell. */
  readonly rows: readonly string[];
  /** Doors, stairs and portals: steps between cells that need not touch. */
  readonly links?:
    | readonly {
        /** One end. */
        readonly from: readonly number[];
        /** The other end. */
        readonly to: readonly number[];
        /** What the step costs; that of the cell entered if left out. */
        readonly cost?: number | undefined;
        /** It cannot be taken backward. */
        readonly oneWay?: boolean | undefined;
      }[]
    | undefined;
  /** Thin walls between cells, which stop steps and sight. */
  readonly fences?:
    | readonly {
        /** A cell beside it. */
        readonly at: readonly number[];
        /** The side of that cell that it stands on. */
        readonly side: 'north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest';
      }[]
    | undefined;
  /** The terrain that each character stands for. Unless it says otherwise, "." costs 1 and "#" is a wall. */
  readonly legend?: Readonly<Record<string, MapLegendInput>> | undefined;
};

type PlaceInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** A CSS color to draw it in. */
  readonly color?: string | undefined;
  /** The name of a picture to draw it with. */
  readonly icon?: string | undefined;
  /** Its cell. People stand on the open cells nearest to it. For a place indoors, this is the door. */
  readonly at: readonly number[];
  /**
   * Whether people there talk often. Elsewhere they seldom do.
   * @default false
   */
  readonly social?: boolean | undefined;
  /**
   * Whether people there are out of sight, and left out of `poses()`.
   * @default false
   */
  readonly indoors?: boolean | undefined;
  /** When it is open. The hours may pass midnight. Needs a clock. */
  readonly hours?: readonly number[] | undefined;
  /** How many people it has room for. */
  readonly capacity?: number | undefined;
};

type RoutineInput = {
  /** The hour at which it sets out. */
  readonly from: number;
  /** The hour at which the entry ends. It may pass midnight. Without it, the entry ends at closing time. */
  readonly until?: number | undefined;
  /** A place, a shop, or home. Without it, the entry is free time. */
  readonly at?: string | undefined;
  /** What it does there, for the game to animate. */
  readonly doing?: string | undefined;
  /** The days of the week on which the entry holds; all of them if left out. */
  readonly days?: readonly string[] | undefined;
  /** A condition that must hold, as in a mind. */
  readonly when?: MindData | undefined;
  /**
   * The most hours by which a resident is late, drawn for each resident and day.
   * @default 0.25
   */
  readonly vary?: number | undefined;
};

type NeedInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /**
   * Needs are met from the lowest order up, then by id.
   * @default 0
   */
  readonly order?: number | undefined;
  /** The good that it uses up, or a tag. It takes the oldest of the good that will spoil first. */
  readonly uses: string;
  /**
   * The nights that one item provides for, such as three clean outfits from a wash.
   * @default 1
   */
  readonly lasts?: number | undefined;
  /** A good or a tag, without which the item cannot be used. */
  readonly tool?: string | undefined;
  /**
   * The days that a bad item takes off the tool's lifetime.
   * @default 0
   */
  readonly toolWear?: number | undefined;
  /**
   * The quality from which an item always works. Below it, the chance falls in proportion.
   * @default 0
   */
  readonly sureAt?: number | undefined;
  /**
   * Whether going without counts as a missed meal.
   * @default false
   */
  readonly meal?: boolean | undefined;
  /** Makes it a need that only some have, such as an illness. Whoever has it also wants the good. */
  readonly personal?:
    | {
        /** Who has it at the start. */
        readonly shoppers?: readonly string[] | undefined;
        /**
         * The chance, each night, that anybody else gets it.
         * @default 0
         */
        readonly chance?: number | undefined;
        /** The times that it must be met before it is gone. It stays for good if left out. */
        readonly endsAfter?: number | undefined;
      }
    | undefined;
  /** How the relationship with the item's seller changes. */
  readonly feelings?:
    | {
        /**
         * When a good item works.
         * @default 0
         */
        readonly good?: number | undefined;
        /**
         * When a middling item works.
         * @default 0
         */
        readonly middling?: number | undefined;
        /**
         * When a bad item works.
         * @default 0
         */
        readonly bad?: number | undefined;
        /**
         * When an item fails.
         * @default 0
         */
        readonly failed?: number | undefined;
        /**
         * For the seller of the broken tool or store, each night that the need goes unmet.
         * @default 0
         */
        readonly broken?: number | undefined;
      }
    | undefined;
};

type BrandsMakeInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** A CSS color to draw it in. */
  readonly color?: string | undefined;
  /** The name of a picture to draw it with. */
  readonly icon?: string | undefined;
  /** The good that it is a brand of. */
  readonly good: string;
  /** What a shop pays for one. */
  readonly price: number;
  /** The range of its quality. */
  readonly quality: readonly number[];
};

type BrandsInput = {
  /** The brands, by name. */
  readonly makes: Readonly<Record<string, BrandsMakeInput>>;
  /**
   * What a brand that it loves adds to an offer.
   * @default 4
   */
  readonly weight?: number | undefined;
  /**
   * The share by which each item moves its liking toward what that item deserved.
   * @default 0.4
   */
  readonly learning?: number | undefined;
};

type ThriftInput = {
  /**
   * What a price twice the base price takes off a shop's score.
   * @default 22
   */
  readonly weight?: number | undefined;
  /**
   * The percentage over base price that a shopper of usual means will pay.
   * @default 90
   */
  readonly tolerance?: number | undefined;
  /**
   * The chance, each day, of trying some other shop first.
   * @default 0.08
   */
  readonly whim?: number | undefined;
  /**
   * The longest queue that it joins to look, while there is another shop to see.
   * @default 1000
   */
  readonly queue?: number | undefined;
  /** Where a personality differs. */
  readonly personalities?:
    | Readonly<
        Record<
          string,
          {
            /** Its own `weight`. */
            readonly weight?: number | undefined;
            /** Its own `tolerance`. */
            readonly tolerance?: number | undefined;
            /** Its own `whim`. */
            readonly whim?: number | undefined;
            /** Its own `queue`. */
            readonly queue?: number | undefined;
          }
        >
      >
    | undefined;
  /**
   * The share by which one shopper's tolerance may differ from its personality's.
   * @default 0.25
   */
  readonly spread?: number | undefined;
  /**
   * The range of its means, as a multiple of the usual. Means raise tolerance and lower weight.
   * @default [0.6,1.4]
   */
  readonly means?: readonly number[] | undefined;
  /**
   * Multiplies its tolerance for food when it has none.
   * @default 4
   */
  readonly hunger?: number | undefined;
  /**
   * Multiplies its tolerance for what it is not yet short of.
   * @default 0.75
   */
  readonly spare?: number | undefined;
  /**
   * The margin that it expects of a shop that it has not seen lately.
   * @default 35
   */
  readonly usualMargin?: number | undefined;
  /**
   * The days after which a price that it saw counts for half.
   * @default 10
   */
  readonly memory?: number | undefined;
  /**
   * The days for which it makes no trip for what it found too dear.
   * @default 2
   */
  readonly putOff?: number | undefined;
};

type GossipStoriesInput = {
  /** Somebody tried a shop's item. */
  readonly triedShop?: string | undefined;
  /** Somebody tried a brand's item. */
  readonly triedBrand?: string | undefined;
  /** Somebody said that a shop or a brand is good or bad. */
  readonly claimed?: string | undefined;
  /** The same, when it was a lie. */
  readonly lied?: string | undefined;
  /** Somebody saw a price. */
  readonly sawPrice?: string | undefined;
  /** Somebody named a price. */
  readonly claimedPrice?: string | undefined;
  /** The word for {grade} in good news. */
  readonly good?: string | undefined;
  /** The word for {grade} in bad news. */
  readonly bad?: string | undefined;
};

type GossipInput = {
  /**
   * The share of its strength that a belief keeps when it hears it from a stranger.
   * @default 0.7
   */
  readonly trust?: number | undefined;
  /**
   * As a keeper, its chance of talking down a rival to a customer.
   * @default 0.08
   */
  readonly smear?: number | undefined;
  /**
   * As a keeper, its chance of doing so even when the rival sells good things.
   * @default 0.4
   */
  readonly lies?: number | undefined;
  /** Where a personality differs. */
  readonly personalities?:
    | Readonly<
        Record<
          string,
          {
            /** Its own `trust`. */
            readonly trust?: number | undefined;
            /** Its own `smear`. */
            readonly smear?: number | undefined;
            /** Its own `lies`. */
            readonly lies?: number | undefined;
          }
        >
      >
    | undefined;
  /**
   * What the best or worst news, fully believed, does to a shop's score or a brand's.
   * @default 4
   */
  readonly weight?: number | undefined;
  /**
   * The most beliefs that a shopper holds. The faintest makes room.
   * @default 8
   */
  readonly memory?: number | undefined;
  /**
   * The share of its strength that a belief loses each night.
   * @default 0.06
   */
  readonly fade?: number | undefined;
  /**
   * The share of its strength that hearsay loses to the shopper's own experience.
   * @default 0.7
   */
  readonly yields?: number | undefined;
  /** Your own words for a belief's `story`. The blanks are {who}, {subject}, {good}, {grade} and {price}. */
  readonly stories?: GossipStoriesInput | undefined;
  /**
   * Prices well above or below this margin are worth a remark.
   * @default 35
   */
  readonly fairMargin?: number | undefined;
  /**
   * The relationship that a keeper loses with a shopper who finds it out in a lie.
   * @default 3
   */
  readonly grudge?: number | undefined;
  /** The share of the base price by which a price must differ from a fair one to be news; 0.15 if left out. */
  readonly newsworthy?: number | undefined;
  /** The share of a shopper's trust that a keeper loses for each lie that is found out; 0.6 if left out. */
  readonly betrayal?: number | undefined;
  /** The share of trust that such a keeper regains each night; 0.01 if left out. */
  readonly forgiveness?: number | undefined;
};

type SocietyPersonalityInput = {
  /** Its own `company`. */
  readonly company?: number | undefined;
  /** Its own `talkative`. */
  readonly talkative?: number | undefined;
  /** Its own `chat`. */
  readonly chat?: number | undefined;
  /** Its own `gossip`. */
  readonly gossip?: number | undefined;
  /** Its own `criticize`. */
  readonly criticize?: number | undefined;
  /** Its own `bother`. */
  readonly bother?: number | undefined;
  /** Its own `report`. */
  readonly report?: number | undefined;
};

type SocietyWarmthInput = {
  /**
   * After small talk.
   * @default 0.5
   */
  readonly chat?: number | undefined;
  /**
   * After gossip.
   * @default 0.4
   */
  readonly gossip?: number | undefined;
  /**
   * After criticism.
   * @default -0.2
   */
  readonly criticize?: number | undefined;
  /**
   * After being bothered.
   * @default -1.5
   */
  readonly bother?: number | undefined;
  /**
   * After a warning.
   * @default 0.2
   */
  readonly report?: number | undefined;
  /**
   * Besides, for each point by which their affinity is above the usual.
   * @default 3
   */
  readonly affinity?: number | undefined;
};

type SocietyInput = {
  /**
   * The chance, each day, of going to the square for company.
   * @default 0.1
   */
  readonly company?: number | undefined;
  /**
   * The chance of speaking up in a queue.
   * @default 0.6
   */
  readonly talkative?: number | undefined;
  /**
   * The weight of small talk among the things that it may do on meeting.
   * @default 3
   */
  readonly chat?: number | undefined;
  /**
   * The weight of passing on any belief.
   * @default 3
   */
  readonly gossip?: number | undefined;
  /**
   * The weight of passing on a bad one.
   * @default 1
   */
  readonly criticize?: number | undefined;
  /**
   * The weight of being a nuisance.
   * @default 0.2
   */
  readonly bother?: number | undefined;
  /**
   * The weight of warning everyone near of its own bad experience.
   * @default 0.5
   */
  readonly report?: number | undefined;
  /** Where a personality differs. */
  readonly personalities?: Readonly<Record<string, SocietyPersonalityInput>> | undefined;
  /** What each kind of meeting does to the listener's tie with the speaker. */
  readonly warmth?: SocietyWarmthInput | undefined;
  /**
   * The warmth that makes a friend. As far below zero is a grudge.
   * @default 2
   */
  readonly friend?: number | undefined;
  /**
   * The share of warmth that is lost each night.
   * @default 0.01
   */
  readonly fade?: number | undefined;
  /**
   * The most people that a shopper has feelings about.
   * @default 6
   */
  readonly ties?: number | undefined;
  /** Lists of shoppers who are family. Their ties start at the warmest, and do not fade. */
  readonly families?: readonly (readonly string[])[] | undefined;
  /** Lists of shoppers who start as friends of each other. */
  readonly friends?: readonly (readonly string[])[] | undefined;
  /** For a shopper, those against whom it starts with a grudge. */
  readonly grudges?: Readonly<Record<string, readonly string[]>> | undefined;
  /** The hours between which people set out for the square. Needs a clock. */
  readonly gathers?: readonly number[] | undefined;
  /**
   * How many times a shopper speaks on the square before it goes home.
   * @default 3
   */
  readonly talks?: number | undefined;
  /**
   * The seconds between those times.
   * @default 5
   */
  readonly pause?: number | undefined;
  /** The most bystanders who hear a warning; 4 if left out. */
  readonly earshot?: number | undefined;
  /** The chance of talking after each `pause` at a place that is not `social`; 0.1 if left out. */
  readonly talkElsewhere?: number | undefined;
};

type GoalsInput = {
  /**
   * The priority of laying in enough for the days when shops are shut.
   * @default 3
   */
  readonly stockUp?: number | undefined;
  /**
   * The priority of getting something dear that it lacks, such as a fridge.
   * @default 2
   */
  readonly equip?: number | undefined;
  /**
   * The priority of seeing a friend, for each week since it had company.
   * @default 1.5
   */
  readonly seeFriend?: number | undefined;
  /**
   * The days without company after which it wants some.
   * @default 6
   */
  readonly lonelyAfter?: number | undefined;
  /** Where a personality differs. */
  readonly personalities?:
    | Readonly<
        Record<
          string,
          {
            /** Its own `stockUp`. */
            readonly stockUp?: number | undefined;
            /** Its own `equip`. */
            readonly equip?: number | undefined;
            /** Its own `seeFriend`. */
            readonly seeFriend?: number | undefined;
            /** Its own `lonelyAfter`. */
            readonly lonelyAfter?: number | undefined;
          }
        >
      >
    | undefined;
  /**
   * The cash that it wants in hand for something dear, as a multiple of the base price.
   * @default 1.4
   */
  readonly savings?: number | undefined;
  /**
   * The share of its upkeep that it still spends while it saves.
   * @default 0.2
   */
  readonly scrimping?: number | undefined;
};

type AttitudesInput = {
  /**
   * The percentage that a regular gets off.
   * @default 3
   */
  readonly discount?: number | undefined;
  /**
   * The regard that a shopper loses for making trouble or speaking ill of the keeper's shop.
   * @default 3
   */
  readonly offense?: number | undefined;
  /** Where a personality differs. */
  readonly personalities?:
    | Readonly<
        Record<
          string,
          {
            /** Its own `discount`. */
            readonly discount?: number | undefined;
            /** Its own `offense`. */
            readonly offense?: number | undefined;
          }
        >
      >
    | undefined;
  /**
   * The regard that makes a regular. Each item bought earns its affinity in regard.
   * @default 15
   */
  readonly regular?: number | undefined;
  /**
   * The regard below zero that makes a foe.
   * @default 5
   */
  readonly foe?: number | undefined;
  /**
   * The share of regard that is lost each night.
   * @default 0.04
   */
  readonly fade?: number | undefined;
};

type DeedsKindInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** What it does to a witness's opinion of the doer. Below 0 is a misdeed. */
  readonly opinion: number;
  /** The cells within which it can be seen; 6 if left out. */
  readonly seenWithin?: number | undefined;
  /** What is said to have happened, such as "{doer} was caught stealing". */
  readonly text?: string | undefined;
  /** The same for a deed against somebody, such as "{doer} stole from {victim}". */
  readonly textAgainst?: string | undefined;
  /**
   * How much it is talked about. The most striking price is 1. If left out, it is 1 plus half the size of
   * `opinion`.
   */
  readonly interest?: number | undefined;
  /** The share of its effect that is lost each night, in place of the usual. */
  readonly fade?: number | undefined;
};

type DeedsInput = {
  /** The kinds of deed, by name. lie, nuisance, favor and death are built in. */
  readonly kinds?: Readonly<Record<string, DeedsKindInput>> | undefined;
  /**
   * How many times as much a deed counts with the one that it was done to.
   * @default 2
   */
  readonly victim?: number | undefined;
  /**
   * The share by which a deed counts for more with a friend of its victim, and less with an enemy; 0.5 if
   * left out.
   */
  readonly loyalty?: number | undefined;
  /**
   * The share by which a friend of the doer excuses a misdeed and praises a good deed. An enemy does the
   * opposite. It is 0.25 if left out.
   */
  readonly bias?: number | undefined;
  /**
   * The share that a deed counts for when it is only heard of, and fully believed.
   * @default 0.6
   */
  readonly hearsay?: number | undefined;
  /**
   * The share of its effect that a deed loses each night. It is divided by the size of an `opinion` above 1.
   * @default 0.1
   */
  readonly fade?: number | undefined;
  /**
   * The opinion, above or below 0, that shows in a greeting.
   * @default 2
   */
  readonly notable?: number | undefined;
  /**
   * The opinion below 0 at which people stop believing somebody, or telling it news.
   * @default 6
   */
  readonly shun?: number | undefined;
  /**
   * The most deeds that are remembered. The faintest makes room, and leaves its effect on opinions.
   * @default 200
   */
  readonly remembered?: number | undefined;
  /**
   * The days for which family mourn. Others mourn for less, by their closeness.
   * @default 14
   */
  readonly mourning?: number | undefined;
  /** What a keeper's opinion of a customer does. */
  readonly keepers?:
    | {
        /**
         * The percentage added to prices for each point below 0.
         * @default 5
         */
        readonly markup?: number | undefined;
        /**
         * The percentage taken off for each point above 0, up to `refuse` points.
         * @default 1
         */
        readonly discount?: number | undefined;
        /** The chance that a visit to its counter brings talk of deeds; 0.5 if left out. */
        readonly talkative?: number | undefined;
        /**
         * The opinion below 0 at which it will not deal.
         * @default 10
         */
        readonly refuse?: number | undefined;
        /**
         * What each point of a shopper's opinion of the keeper adds to the shop's score.
         * @default 0.3
         */
        readonly weight?: number | undefined;
      }
    | undefined;
};

type HagglingInput = {
  /**
   * The chance of an offer for something that it would buy anyway. If it would not, it always tries.
   * @default 0.5
   */
  readonly chance?: number | undefined;
  /**
   * The seconds that it waits for an answer.
   * @default 10
   */
  readonly patience?: number | undefined;
  /**
   * The percentage by which its offer is below the most that it would pay.
   * @default [5,20]
   */
  readonly cut?: readonly number[] | undefined;
  /** Where a personality differs. */
  readonly personalities?:
    | Readonly<
        Record<
          string,
          {
            /** Its own `chance`. */
            readonly chance?: number | undefined;
            /** Its own `patience`. */
            readonly patience?: number | undefined;
            /** Its own `cut`. */
            readonly cut?: readonly number[] | undefined;
          }
        >
      >
    | undefined;
};

type RestockingInput = {
  /** The goods that a shop buys first. The others follow, by id. */
  readonly order?: readonly string[] | undefined;
  /**
   * The most percentage points by which one shelf may be fuller than another.
   * @default 100
   */
  readonly evenness?: number | undefined;
};

type MerchantsInput = {
  /**
   * The least and the most margin that it will set.
   * @default [3,500]
   */
  readonly margins?: readonly number[] | undefined;
  /**
   * The percentage of its share that it expects to lose for each 1% that it is dearer than rivals who answer
   * its prices. Needs `thrift`.
   * @default 6
   */
  readonly rivalry?: number | undefined;
  /** The share of the price that it thinks the very best quality is worth, over middling. */
  readonly quality?:
    | {
        /**
         * For goods that people use up, and so judge every day.
         * @default 0.45
         */
        readonly staples?: number | undefined;
        /**
         * For the others.
         * @default 0.13
         */
        readonly durables?: number | undefined;
      }
    | undefined;
  /**
   * The share of its profit on dear goods that it credits to the staples that bring people in.
   * @default 0.3
   */
  readonly goodwill?: number | undefined;
  /**
   * The days of demand that it keeps on the shelf.
   * @default 3
   */
  readonly cover?: number | undefined;
  /**
   * How many it keeps of a good that no shopper wants, for a player to buy.
   * @default 3
   */
  readonly onShow?: number | undefined;
  /**
   * The nights of rent that it keeps in hand.
   * @default 5
   */
  readonly reserve?: number | undefined;
  /**
   * The trading days without a sale after which it marks a good down.
   * @default 10
   */
  readonly staleAfter?: number | undefined;
  /** The least share that it takes off such a good's price each night; 0.1 if left out. */
  readonly markdown?: number | undefined;
  /** The nights for which a rival must hold its prices before it is freely undercut; 6 if left out. */
  readonly steadyAfter?: number | undefined;
  /**
   * The days between reviews of its brands; 0 for never.
   * @default 14
   */
  readonly brandEvery?: number | undefined;
};

type NewcomersInput = {
  /**
   * The days that the stall stands empty.
   * @default 14
   */
  readonly after?: number | undefined;
  /** Labels for their shops, to draw from. */
  readonly names?: readonly string[] | undefined;
};

type WorkBusinessInput = {
  /** What it makes, by name. Earlier ones get the hours of work first. */
  readonly recipes?: readonly string[] | undefined;
  /** Who works there at the start. */
  readonly staff?: readonly string[] | undefined;
  /** How many it employs; as many as `staff` if left out. */
  readonly positions?: number | undefined;
  /** What it pays for an hour, in place of the usual. */
  readonly wage?: number | undefined;
  /** Places where its staff earn their wage, besides the shop itself. */
  readonly at?: readonly string[] | undefined;
  /** The routine that it gives to somebody that it hires. Without one, it hires nobody new. */
  readonly routine?: string | undefined;
  /** Who shares its profits, and lends it wages when it is short. With none, its staff share them. */
  readonly owners?: readonly string[] | undefined;
  /** Who gets its rent. Without one, the rent leaves the market. */
  readonly landlord?: string | undefined;
  /**
   * Its weight in sharing out what people spend on `services`.
   * @default 0
   */
  readonly services?: number | undefined;
  /** Its own days of demand to keep in stock. */
  readonly cover?: number | undefined;
};

type WorkInput = {
  /** Ways to turn goods and hours into goods, by name. */
  readonly recipes?:
    | Readonly<
        Record<
          string,
          {
            /** What it is called on screen and in speech; its id if left out. */
            readonly label?: string | undefined;
            /** The goods that one batch uses up. */
            readonly uses?: Readonly<Record<string, number>> | undefined;
            /** The goods that one batch makes. */
            readonly makes: Readonly<Record<string, number>>;
            /** The hours of work in one batch. */
            readonly hours: number;
          }
        >
      >
    | undefined;
  /** The shops that employ, make or resell, by id. */
  readonly businesses?: Readonly<Record<string, WorkBusinessInput>> | undefined;
  /** Shoppers who trade between the shops that their routines visit, by id. */
  readonly carters?:
    | Readonly<
        Record<
          string,
          {
            /**
             * How many items its cart holds.
             * @default 30
             */
            readonly capacity?: number | undefined;
            /**
             * The least percentage that it must expect to gain on an item.
             * @default 10
             */
            readonly gain?: number | undefined;
          }
        >
      >
    | undefined;
  /**
   * The usual pay for an hour.
   * @default 1
   */
  readonly wage?: number | undefined;
  /**
   * The working days in a row without full pay after which somebody quits.
   * @default 4
   */
  readonly quitAfter?: number | undefined;
  /** The routine of somebody who has quit. */
  readonly idle?: string | undefined;
  /** The most cells, in a straight line, from which a business buys. Any distance if left out. */
  readonly reach?: number | undefined;
  /**
   * The days of demand that a business keeps in stock.
   * @default 3
   */
  readonly cover?: number | undefined;
  /**
   * What a good is worth to a business with a glut and with none, as multiples of its usual worth.
   * @default [0.7,1.8]
   */
  readonly scarcity?: readonly number[] | undefined;
  /**
   * The days of wages and rent that a business keeps in hand. It may also go that far into debt for inputs.
   * @default 10
   */
  readonly reserve?: number | undefined;
  /**
   * The share of the rest that it pays out each night.
   * @default 0.1
   */
  readonly payout?: number | undefined;
  /**
   * The share of its cash that a shopper spends each night with the businesses that have `services`.
   * @default 0
   */
  readonly services?: number | undefined;
};

type HappeningInput = {
  /** What it is called on screen and in speech; its id if left out. */
  readonly label?: string | undefined;
  /** How many days it lasts, or a range to draw that from. */
  readonly days: number | readonly number[];
  /** The day on which it first begins. */
  readonly from?: number | undefined;
  /** With `from`: the days after which it begins again, as a season does. */
  readonly every?: number | undefined;
  /** The chance, each morning, that it begins. */
  readonly chance?: number | undefined;
  /** With `chance`: another happening that must be under way. */
  readonly during?: string | undefined;
  /** Multiplies what recipes make of each good. Needs `work`. */
  readonly yields?: Readonly<Record<string, number>> | undefined;
  /** Multiplies what shops pay for each good. */
  readonly costs?: Readonly<Record<string, number>> | undefined;
  /** The share of a shelf that the wholesaler can fill, for each good. */
  readonly supply?: Readonly<Record<string, number>> | undefined;
  /** Multiplies how many of each good shoppers buy up to. */
  readonly demand?: Readonly<Record<string, number>> | undefined;
  /** The only shops whose yields, costs and supply it touches. */
  readonly shops?: readonly string[] | undefined;
};

type RequestsInput = {
  /** The needs that people ask for help with; all of them if left out. */
  readonly needs?: readonly string[] | undefined;
  /**
   * The nights in a row that it goes without before it asks.
   * @default 2
   */
  readonly after?: number | undefined;
  /**
   * The reward, as a multiple of the base price.
   * @default 2
   */
  readonly reward?: number | undefined;
  /**
   * The most that it offers, as a share of its cash.
   * @default 0.5
   */
  readonly purse?: number | undefined;
  /**
   * The most requests that are open at once.
   * @default 20
   */
  readonly most?: number | undefined;
  /**
   * What it says when it asks.
   * @default "I have no {good}. Can you help? I can pay {reward}."
   */
  readonly ask?: string | undefined;
  /**
   * The same when it has nothing to offer.
   * @default "I have no {good}, and no money. Can you help?"
   */
  readonly beg?: string | undefined;
  /**
   * What it says when it is helped.
   * @default "Thank you, {helper}! I will not forget this."
   */
  readonly thanks?: string | undefined;
};

type ChronicleStoriesInput = {
  /** A deed that somebody saw. */
  readonly deed?:
    | {
        /**
         * Its words. The blanks are {story}, {count}.
         * @default "{story}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 1
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A death. */
  readonly death?:
    | {
        /**
         * Its words. The blanks are {name}, {count}.
         * @default "{name} died."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 25
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A new friendship. */
  readonly friendship?:
    | {
        /**
         * Its words. The blanks are {name}, {other}.
         * @default "{name} and {other} became friends."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 1.5
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A new grudge. */
  readonly grudge?:
    | {
        /**
         * Its words. The blanks are {name}, {other}.
         * @default "{name} fell out with {other}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 2.5
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** One resident went without a good. */
  readonly hardship?:
    | {
        /**
         * Its words. The blanks are {name}, {good}.
         * @default "{name} had no {good}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 2
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** Several did on one night. */
  readonly want?:
    | {
        /**
         * Its words. The blanks are {count}, {good}.
         * @default "{count} people had no {good}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 2
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A request for help. */
  readonly request?:
    | {
        /**
         * Its words. The blanks are {name}, {good}, {reward}.
         * @default "{name} had no {good}, and asked for help."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 4
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A request was fulfilled. */
  readonly helped?:
    | {
        /**
         * Its words. The blanks are {name}, {other}, {good}, {reward}.
         * @default "{other} found the {good} that {name} needed."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 8
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A shop went bankrupt. */
  readonly bankrupt?:
    | {
        /**
         * Its words. The blanks are {name}.
         * @default "{name} went bankrupt."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 30
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** The game closed a shop. */
  readonly closed?:
    | {
        /**
         * Its words. The blanks are {name}.
         * @default "{name} closed."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 20
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A shop opened. */
  readonly opened?:
    | {
        /**
         * Its words. The blanks are {name}.
         * @default "{name} opened."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 15
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A good has become dearer. */
  readonly dearer?:
    | {
        /**
         * Its words. The blanks are {good}, {from}, {to}.
         * @default "The price of {good} rose from {from} to {to}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 6
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A good has become cheaper. */
  readonly cheaper?:
    | {
        /**
         * Its words. The blanks are {good}, {from}, {to}.
         * @default "The price of {good} fell from {from} to {to}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 4
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A shortage began. */
  readonly shortage?:
    | {
        /**
         * Its words. The blanks are {good}.
         * @default "There was a shortage of {good}."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 15
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** One of the world's `happenings` began. One that changes nothing in trade is a tenth the size. */
  readonly happening?:
    | {
        /**
         * Its words. The blanks are {name}.
         * @default "{name} began."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 10
         */
        readonly weight?: number | undefined;
      }
    | undefined;
  /** A festival began. */
  readonly festival?:
    | {
        /**
         * Its words. The blanks are .
         * @default "There was a festival."
         */
        readonly text?: string | undefined;
        /**
         * How much it matters. At 0 it is not recorded.
         * @default 12
         */
        readonly weight?: number | undefined;
      }
    | undefined;
};

type ChronicleInput = {
  /**
   * The most stories that are kept. Old and slight ones make room.
   * @default 200
   */
  readonly keep?: number | undefined;
  /**
   * The percentage by which the mean price of a good must move to be a story.
   * @default 25
   */
  readonly priceMove?: number | undefined;
  /** Each kind of story. */
  readonly stories?: ChronicleStoriesInput | undefined;
};

type FadingInput = {
  /**
   * The share of a relationship that is lost each night.
   * @default 0.1
   */
  readonly rate?: number | undefined;
  /**
   * How far a relationship can get from 0.
   * @default 4
   */
  readonly most?: number | undefined;
};

type SpeechPersonalityInput = {
  /** Its own `chat`. */
  readonly chat?: readonly string[] | undefined;
  /** Its own `bother`. */
  readonly bother?: readonly string[] | undefined;
  /** Its own `praiseShop`. */
  readonly praiseShop?: readonly string[] | undefined;
  /** Its own `faultShop`. */
  readonly faultShop?: readonly string[] | undefined;
  /** Its own `cheap`. */
  readonly cheap?: readonly string[] | undefined;
  /** Its own `dear`. */
  readonly dear?: readonly string[] | undefined;
  /** Its own `praiseBrand`. */
  readonly praiseBrand?: readonly string[] | undefined;
  /** Its own `faultBrand`. */
  readonly faultBrand?: readonly string[] | undefined;
  /** Its own `report`. */
  readonly report?: readonly string[] | undefined;
  /** Its own `smear`. */
  readonly smear?: readonly string[] | undefined;
  /** Its own `sale`. */
  readonly sale?: readonly string[] | undefined;
  /** Its own `soldOut`. */
  readonly soldOut?: readonly string[] | undefined;
  /** Its own `tooDear`. */
  readonly tooDear?: readonly string[] | undefined;
  /** Its own `noCash`. */
  readonly noCash?: readonly string[] | undefined;
  /** Its own `longQueue`. */
  readonly longQueue?: readonly string[] | undefined;
  /** Its own `turnedAway`. */
  readonly turnedAway?: readonly string[] | undefined;
  /** Its own `lieFound`. */
  readonly lieFound?: readonly string[] | undefined;
  /** Its own `offer`. */
  readonly offer?: readonly string[] | undefined;
  /** Its own `greetWarmly`. */
  readonly greetWarmly?: readonly string[] | undefined;
  /** Its own `greetColdly`. */
  readonly greetColdly?: readonly string[] | undefined;
  /** Its own `misdeed`. */
  readonly misdeed?: readonly string[] | undefined;
  /** Its own `goodDeed`. */
  readonly goodDeed?: readonly string[] | undefined;
  /** Its own `death`. */
  readonly death?: readonly string[] | undefined;
  /** Its own `sawMisdeed`. */
  readonly sawMisdeed?: readonly string[] | undefined;
  /** Its own `sawGoodDeed`. */
  readonly sawGoodDeed?: readonly string[] | undefined;
  /** Its own `bereaved`. */
  readonly bereaved?: readonly string[] | undefined;
  /** Its own `mourn`. */
  readonly mourn?: readonly string[] | undefined;
};

type SpeechInput = {
  /** Small talk. */
  readonly chat?: readonly string[] | undefined;
  /**
   * Being a nuisance.
   * @default ["Move along, {listener}!","You are in my way."]
   */
  readonly bother?: readonly string[] | undefined;
  /**
   * Passing on good news of a shop.
   * @default ["{shop} sells good stuff.","You should try {shop}."]
   */
  readonly praiseShop?: readonly string[] | undefined;
  /**
   * Passing on bad news of a shop.
   * @default ["{shop} sells rubbish.","I would stay away from {shop}."]
   */
  readonly faultShop?: readonly string[] | undefined;
  /** Passing on a low price. */
  readonly cheap?: readonly string[] | undefined;
  /** Passing on a high price. */
  readonly dear?: readonly string[] | undefined;
  /** Passing on good news of a brand. */
  readonly praiseBrand?: readonly string[] | undefined;
  /**
   * Passing on bad news of a brand.
   * @default ["Never buy {brand}.","{brand} let me down badly."]
   */
  readonly faultBrand?: readonly string[] | undefined;
  /**
   * Warning everyone near.
   * @default ["Listen, all of you: {shop} sold me bad {good}!"]
   */
  readonly report?: readonly string[] | undefined;
  /**
   * A keeper talking down a rival.
   * @default ["Between us, I would not shop at {shop}."]
   */
  readonly smear?: readonly string[] | undefined;
  /** Buying. */
  readonly sale?: readonly string[] | undefined;
  /**
   * Finding none.
   * @default ["No {good} left?"]
   */
  readonly soldOut?: readonly string[] | undefined;
  /**
   * Refusing a price.
   * @default ["That much for {good}? No."]
   */
  readonly tooDear?: readonly string[] | undefined;
  /**
   * Being unable to pay.
   * @default ["I cannot afford the {good}."]
   */
  readonly noCash?: readonly string[] | undefined;
  /**
   * Leaving a queue that is too long.
   * @default ["I am not waiting in that."]
   */
  readonly longQueue?: readonly string[] | undefined;
  /**
   * Being refused by a keeper.
   * @default ["Then I will go elsewhere!"]
   */
  readonly turnedAway?: readonly string[] | undefined;
  /**
   * Finding out a lie.
   * @default ["{listener} lied to me!"]
   */
  readonly lieFound?: readonly string[] | undefined;
  /**
   * Making an offer.
   * @default ["Would you take {price} for the {good}?"]
   */
  readonly offer?: readonly string[] | undefined;
  /** Small talk with somebody well thought of. */
  readonly greetWarmly?: readonly string[] | undefined;
  /** Small talk with somebody ill thought of. */
  readonly greetColdly?: readonly string[] | undefined;
  /** Passing on a bad deed. */
  readonly misdeed?: readonly string[] | undefined;
  /** Passing on a good deed. */
  readonly goodDeed?: readonly string[] | undefined;
  /**
   * Passing on news of a death.
   * @default ["Sad news, {listener}. {story}."]
   */
  readonly death?: readonly string[] | undefined;
  /**
   * Seeing a bad deed.
   * @default ["I saw that!","Shame on you, {listener}!","How could you?"]
   */
  readonly sawMisdeed?: readonly string[] | undefined;
  /**
   * Seeing a good deed.
   * @default ["Well done, {listener}!","That was kind."]
   */
  readonly sawGoodDeed?: readonly string[] | undefined;
  /**
   * Learning that somebody dear has died.
   * @default ["Not {name}!","Oh, poor {name}."]
   */
  readonly bereaved?: readonly string[] | undefined;
  /**
   * Small talk while in mourning.
   * @default ["I miss {name}.","It is not the same without {name}."]
   */
  readonly mourn?: readonly string[] | undefined;
  /** Where a personality differs. */
  readonly personalities?: Readonly<Record<string, SpeechPersonalityInput>> | undefined;
};

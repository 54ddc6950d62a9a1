// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

import type { Json } from '../../core/data.js';
import type { MindData } from '../../schema/plain-types.js';

/** A checked market world, with every default filled in. */
export type MarketWorld = {
  /** The version of the file format. */
  denizen: 1;
  /** What the world describes: a market or a battle. */
  kind: 'market';
  /** The name that the studio shows. */
  title?: string | undefined;
  /** A sentence or two about the world. */
  description?: string | undefined;
  /** What is bought and sold, by name. */
  goods: Record<string, GoodSettings>;
  /** What every shopper goes for, by good or tag. Any good with the tag will do. */
  wants?: Record<string, WantSettings> | undefined;
  /** The kinds of shopper and keeper, by name. */
  personalities: Record<string, PersonalitySettings>;
  /** The shops, by id. */
  shops: Record<string, ShopSettings>;
  /** The named shoppers, by id. */
  shoppers: Record<string, ShopperSettings>;
  /** Generated shoppers, besides the named ones. */
  population: PopulationSettings;
  /** The week, and the length of day and night. */
  calendar: CalendarSettings;
  /** How a trip goes. */
  shopping: ShoppingSettings;
  /** What quality means. */
  items: ItemsSettings;
  /** What comes in and goes out each night. */
  money: MoneySettings;
  /** Brains by name. The one named shopper is the usual one. */
  brains: Record<string, BrainSettings>;
  /** The ground that shoppers walk on. */
  map: MapSettings;
  /**
   * The doors that shoppers live behind. Several may share one.
   * @default [[0,0]]
   */
  homes: [number, number][];
  /** The cells around which people gather. */
  squares: [number, number][];
  /** The places that routines, brains and commands can send people to, by id. */
  places?: Record<string, PlaceSettings> | undefined;
  /**
   * Days that residents follow, by name. Of the entries that hold, the last one listed is in force. Needs a
   * clock.
   */
  routines?: Record<string, RoutineSettings[]> | undefined;
  /** What shoppers use up each night, by name. */
  needs: Record<string, NeedSettings>;
  /** Quality and wholesale price belong to brands. A shop starts with those nearest to its own `quality`. */
  brands?: BrandsSettings | undefined;
  /** Shoppers weigh prices and queues, from what they have seen or heard. */
  thrift?: ThriftSettings | undefined;
  /** Shoppers form beliefs about shops, prices and brands, and pass them on. */
  gossip?: GossipSettings | undefined;
  /** Shoppers meet in queues and on squares, talk, and form friendships and grudges. */
  society?: SocietySettings | undefined;
  /** Each morning a planner picks one goal for a shopper, besides its usual errands. */
  goals?: GoalsSettings | undefined;
  /** Keepers favor their regulars, and refuse their foes. */
  attitudes?: AttitudesSettings | undefined;
  /** People see what others do, judge them by it, and pass it on. */
  deeds?: DeedsSettings | undefined;
  /** Shoppers make offers at a shop with `keeper: player`, and wait for an answer. */
  haggling?: HagglingSettings | undefined;
  /** How shops refill their shelves, before day 1 and every night. */
  restocking: RestockingSettings;
  /** How a shop with `keeper: merchant` reasons. */
  merchants: MerchantsSettings;
  /** A merchant takes over a bankrupt shop's stall, as a new shop with a clean name. */
  newcomers?: NewcomersSettings | undefined;
  /** Shops make goods, buy from each other and pay wages. Needs `routines`. */
  work?: WorkSettings | undefined;
  /** Seasons, weather, harvests and mishaps, by name. One with no `from` or `chance` begins only by command. */
  happenings?: Record<string, HappeningSettings> | undefined;
  /** A resident with a need that it cannot meet asks for help, and offers a reward. */
  requests?: RequestsSettings | undefined;
  /** The market keeps the stories that mattered most, for `market.chronicle`. */
  chronicle?: ChronicleSettings | undefined;
  /** Relationships with shops fade, so that no shop keeps a customer forever. */
  fading?: FadingSettings | undefined;
  /** Events carry a `line`, drawn from these templates. An empty list keeps people quiet. */
  speech?: SpeechSettings | undefined;
};

type GoodSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** A CSS color to draw it in. */
  color?: string | undefined;
  /** The name of a picture to draw it with. */
  icon?: string | undefined;
  /** The kinds of thing that it is, such as food. Needs, wants and tastes can name a tag. */
  tags?: string[] | undefined;
  /** The base price, which is what a shop pays. */
  price: number;
  /**
   * The days that an item of quality 50 lasts once it is sold. The default is forever.
   * @default 1000000
   */
  lifetime: number;
  /**
   * How many a shop has room for.
   * @default 10
   */
  shelf: number;
  /**
   * A shop buys it only while its cash is above this.
   * @default 0
   */
  reserve: number;
  /**
   * Whether shops can buy it in. If not, only the host supplies it.
   * @default true
   */
  restocked: boolean;
  /**
   * How many part-used ones each shopper starts with.
   * @default 0
   */
  start: number;
  /**
   * Whether its seller is judged by how long it lasted.
   * @default false
   */
  judged: boolean;
  /** When shoppers go for it, and how many they buy. Without this or `wants`, they never do. */
  want?:
    | {
        /** A shopper sets out when it has fewer than this. */
        below: number;
        /** Once out, it buys until it has this many. */
        upTo: number;
        /**
         * It sets out only with more cash than the base price.
         * @default false
         */
        ifAffordable: boolean;
      }
    | undefined;
  /**
   * What it must be kept in. Without that, what is left spoils each night, and these amounts replace those of
   * `want`.
   */
  store?:
    | {
        /** The good that keeps it, such as a fridge. */
        in: string;
        /** A shopper sets out when it has fewer than this. */
        below: number;
        /** Once out, it buys until it has this many. */
        upTo: number;
      }
    | undefined;
};

type WantSettings = {
  /** A shopper sets out when it has fewer than this. */
  below: number;
  /** Once out, it buys until it has this many. */
  upTo: number;
  /**
   * It sets out only with more cash than the base price.
   * @default false
   */
  ifAffordable: boolean;
};

type PersonalitySettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** A CSS color to draw it in. */
  color?: string | undefined;
  /** The name of a picture to draw it with. */
  icon?: string | undefined;
  /** How much it takes to other personalities. */
  affinity: Record<string, number>;
  /** Its own brain, from `brains`. */
  brain?: string | undefined;
  /** What it does through the day, from `routines`. */
  routine?: string | undefined;
  /** The hours between which it likes to set out. Needs a clock. */
  goesOut?: [number, number] | undefined;
  /** What it goes for, by good or tag. Each adds to or replaces the usual want of that name. */
  wants?: Record<string, WantSettings> | undefined;
  /**
   * What goods are worth to it, by good or tag, as a multiple of their worth to others. At 0 it never buys
   * them.
   */
  tastes?: Record<string, number> | undefined;
  /** The most that it spends in a day. */
  budget?: number | undefined;
  /** The standard of shop that it likes. */
  prefers?: string | undefined;
  /**
   * What a shop of that standard adds to its score.
   * @default 0
   */
  bonus: number;
  /** Its own chance of going to see another shop; 1 sees them all. */
  curiosity?: number | undefined;
};

type ShopSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** The keeper's personality. */
  personality: string;
  /**
   * Who runs it: fixed holds its margin, merchant seeks profit, and player leaves prices and stock to the
   * host.
   * @default "fixed"
   */
  keeper: 'fixed' | 'merchant' | 'player';
  /** The cell where the keeper stands. The counter is the next cell, and the queue runs on from it. */
  at: [number, number];
  /**
   * The side that the counter is on.
   * @default "south"
   */
  facing: 'north' | 'east' | 'south' | 'west';
  /**
   * The range of quality of what it buys in.
   * @default [50,50]
   */
  quality: [number, number];
  /**
   * The percentage that it adds to what it pays.
   * @default 20
   */
  margin: number;
  /** The kind of shop that it is known as, such as cheap. */
  standard?: string | undefined;
  /**
   * Its opening cash.
   * @default 2000
   */
  cash: number;
  /** Its own nightly rent. */
  rent?: number | undefined;
  /**
   * Whether it opens at all.
   * @default true
   */
  open: boolean;
  /** Its own opening hours. They may pass midnight. Needs a clock. */
  hours?: [number, number] | undefined;
  /** Its own closed days, in place of the calendar's. */
  shut?: string[] | undefined;
  /** The resident who keeps it. It serves only while that resident is there. */
  keptBy?: string | undefined;
  /** The goods or tags that it stocks; all of them if left out. */
  sells?: string[] | undefined;
};

type ShopperSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** Its personality. */
  personality: string;
  /** Its own brain, from `brains`. */
  brain?: string | undefined;
  /** What it does through the day, from `routines`. */
  routine?: string | undefined;
  /** The game's own data about it. */
  data?: Record<string, unknown> | undefined;
  /** The cell of its door. If left out, it is given one of `homes`. */
  home?: [number, number] | undefined;
  /** The host plays it: it has no needs, and acts only by command. */
  player?: boolean | undefined;
  /** Its cash at the start. */
  cash?: number | undefined;
  /** What it earns each night. */
  income?: number | undefined;
  /** What it goes for, by good or tag. Each adds to or replaces the usual want of that name. */
  wants?: Record<string, WantSettings> | undefined;
  /**
   * What goods are worth to it, by good or tag, as a multiple of their worth to others. At 0 it never buys
   * them.
   */
  tastes?: Record<string, number> | undefined;
  /** The most that it spends in a day. */
  budget?: number | undefined;
  /** How it feels about each shop at the start. */
  relationships?: Record<string, number> | undefined;
  /** How many of each good it starts with, in place of the usual. */
  items?: Record<string, number> | undefined;
};

type PopulationSettings = {
  /**
   * How many.
   * @default 0
   */
  size: number;
  /** The weight of each personality; all alike if left out. */
  mix?: Record<string, number> | undefined;
  /** Labels to give them, in turn. */
  names?: string[] | undefined;
  /** Makes a city: the map, with its shops and homes, is repeated for each this many. */
  district?: number | undefined;
  /** The range of their cash at the start. */
  cash?: [number, number] | undefined;
  /** The range of their incomes. */
  income?: [number, number] | undefined;
};

type CalendarSettings = {
  /** The names of the days, from day 1. */
  week: string[];
  /** The days on which no shop opens. */
  shut: string[];
  /**
   * The least seconds in a day. It goes on until the last shopper is home.
   * @default 30
   */
  day: number;
  /**
   * The seconds in a night.
   * @default 4
   */
  night: number;
  /**
   * The seconds after which a day ends whoever is still out.
   * @default 86400
   */
  longestDay: number;
  /** Hours of the day, for opening times and habits. */
  clock?:
    | {
        /**
         * The hour at which the day begins.
         * @default 6
         */
        dawn: number;
        /**
         * The hour that the clock shows when the least length of the day has passed.
         * @default 21
         */
        dusk: number;
        /** When shops open and shut. The hours may pass midnight. */
        hours?: [number, number] | undefined;
        /** The hour at which everyone who is still out is sent home. */
        closing?: number | undefined;
      }
    | undefined;
};

type ShoppingSettings = {
  /**
   * The affinity between personalities that name none.
   * @default 0.75
   */
  affinity: number;
  /**
   * Shoppers leave home within this many seconds of opening time.
   * @default 10
   */
  setOut: number;
  /**
   * Cells walked in a second, on terrain that costs 1.
   * @default 3
   */
  speed: number;
  /**
   * The seconds that a turn at the counter takes.
   * @default 4
   */
  turn: number;
  /** The goods or tags that a shopper spends on first. The others follow, by id. */
  order: string[];
  /**
   * The chance of going to see another shop after each one.
   * @default 0.4
   */
  curiosity: number;
  /**
   * How many shops a shopper chooses among: the nearest to its home.
   * @default 8
   */
  knownShops: number;
  /**
   * The places in a queue, the counter included.
   * @default 10
   */
  queue: number;
  /**
   * Whether a shopper that has just looked at a shop must queue again to buy there.
   * @default true
   */
  queueAgain: boolean;
};

type ItemsSettings = {
  /**
   * An item of this quality or more is good.
   * @default 65
   */
  good: number;
  /**
   * An item of this quality or less is bad.
   * @default 35
   */
  bad: number;
  /**
   * Percent of the base lifetime at quality 0 and at 100.
   * @default [50,150]
   */
  lifetime: [number, number];
  /**
   * Percent of the base price that an item is worth at quality 0 and at 100. If left out, quality does not
   * count.
   */
  worth?: [number, number] | undefined;
  /** What a judged item's seller gets for each day by which it outlasts the base lifetime. */
  judgment: {
    /**
     * For a good item. It never counts against the seller.
     * @default 2
     */
    good: number;
    /**
     * For a middling item.
     * @default 0.5
     */
    middling: number;
    /**
     * For a bad item. It never counts for the seller.
     * @default 1
     */
    bad: number;
  };
};

type MoneySettings = {
  /** The currency sign to show. */
  sign?: string | undefined;
  /**
   * A shopper's usual cash at the start.
   * @default 500
   */
  cash: number;
  /**
   * A shopper's usual income.
   * @default 70
   */
  income: number;
  /**
   * The share of its cash that a shopper spends elsewhere.
   * @default 0
   */
  upkeep: number;
  /**
   * A shop's usual rent.
   * @default 0
   */
  rent: number;
  /**
   * The nights in a row with negative cash that close a shop.
   * @default 3
   */
  bankruptAfter: number;
  /**
   * The share of its cost that a shop pays a player for a new item.
   * @default 0.5
   */
  buyback: number;
  /**
   * The share of its worth that a good loses to a shop with twice its usual stock. If left out, 0.4 for
   * merchants and 0 for others.
   */
  glut?: number | undefined;
};

type BrainSettings = {
  /** States that replace or add to those of the built-in trip, by name. */
  states?: Record<string, { readonly [key: string]: Json }> | undefined;
  /** Transitions that every state of the trip has, ahead of its own. */
  anyState?: Record<string, Json>[] | undefined;
  /** A whole mind, to run each morning in place of the built-in trip. */
  mind?: MindData | undefined;
};

type MapLegendSettings = {
  /** What the terrain is called, such as forest. */
  name?: string | undefined;
  /** What a step onto it costs; 1 if left out. */
  cost?: number | undefined;
  /** Nobody can enter it, except the classes in `costs`. */
  wall?: boolean | undefined;
  /** Whether it blocks sight. If left out, walls do and nothing else does. */
  opaque?: boolean | undefined;
  /** What a step costs for a movement class, in place of `cost`: a number, or wall. */
  costs?: Record<string, number | 'wall'> | undefined;
  /** Makes it one-way: the only sides by which it can be entered. */
  enter?: ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[] | undefined;
  /** Makes it one-way: the only sides by which it can be left. */
  leave?: ('north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest')[] | undefined;
};

type MapSettings = {
  /**
   * The steps from a cell: four, eight, or a hex layout.
   * @default "four"
   */
  moves: 'four' | 'eight' | 'hex-odd-rows' | 'hex-even-rows' | 'hex-odd-columns' | 'hex-even-columns';
  /** Whether a diagonal step must avoid the corners of walls, may cut past one, or may squeeze between two. */
  corners?: 'avoid' | 'cut' | 'squeeze' | undefined;
  /** The map from the top down, one character for each cell. */
  rows: string[];
  /** Doors, stairs and portals: steps between cells that need not touch. */
  links?:
    | {
        /** One end. */
        from: [number, number];
        /** The other end. */
        to: [number, number];
        /** What the step costs; that of the cell entered if left out. */
        cost?: number | undefined;
        /** It cannot be taken backward. */
        oneWay?: boolean | undefined;
      }[]
    | undefined;
  /** Thin walls between cells, which stop steps and sight. */
  fences?:
    | {
        /** A cell beside it. */
        at: [number, number];
        /** The side of that cell that it stands on. */
        side: 'north' | 'east' | 'south' | 'west' | 'northeast' | 'southeast' | 'southwest' | 'northwest';
      }[]
    | undefined;
  /** The terrain that each character stands for. Unless it says otherwise, "." costs 1 and "#" is a wall. */
  legend: Record<string, MapLegendSettings>;
};

type PlaceSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** A CSS color to draw it in. */
  color?: string | undefined;
  /** The name of a picture to draw it with. */
  icon?: string | undefined;
  /** Its cell. People stand on the open cells nearest to it. For a place indoors, this is the door. */
  at: [number, number];
  /**
   * Whether people there talk often. Elsewhere they seldom do.
   * @default false
   */
  social: boolean;
  /**
   * Whether people there are out of sight, and left out of `poses()`.
   * @default false
   */
  indoors: boolean;
  /** When it is open. The hours may pass midnight. Needs a clock. */
  hours?: [number, number] | undefined;
  /** How many people it has room for. */
  capacity?: number | undefined;
};

type RoutineSettings = {
  /** The hour at which it sets out. */
  from: number;
  /** The hour at which the entry ends. It may pass midnight. Without it, the entry ends at closing time. */
  until?: number | undefined;
  /** A place, a shop, or home. Without it, the entry is free time. */
  at?: string | undefined;
  /** What it does there, for the game to animate. */
  doing?: string | undefined;
  /** The days of the week on which the entry holds; all of them if left out. */
  days?: string[] | undefined;
  /** A condition that must hold, as in a mind. */
  when?: MindData | undefined;
  /**
   * The most hours by which a resident is late, drawn for each resident and day.
   * @default 0.25
   */
  vary: number;
};

type NeedSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /**
   * Needs are met from the lowest order up, then by id.
   * @default 0
   */
  order: number;
  /** The good that it uses up, or a tag. It takes the oldest of the good that will spoil first. */
  uses: string;
  /**
   * The nights that one item provides for, such as three clean outfits from a wash.
   * @default 1
   */
  lasts: number;
  /** A good or a tag, without which the item cannot be used. */
  tool?: string | undefined;
  /**
   * The days that a bad item takes off the tool's lifetime.
   * @default 0
   */
  toolWear: number;
  /**
   * The quality from which an item always works. Below it, the chance falls in proportion.
   * @default 0
   */
  sureAt: number;
  /**
   * Whether going without counts as a missed meal.
   * @default false
   */
  meal: boolean;
  /** Makes it a need that only some have, such as an illness. Whoever has it also wants the good. */
  personal?:
    | {
        /** Who has it at the start. */
        shoppers: string[];
        /**
         * The chance, each night, that anybody else gets it.
         * @default 0
         */
        chance: number;
        /** The times that it must be met before it is gone. It stays for good if left out. */
        endsAfter?: number | undefined;
      }
    | undefined;
  /** How the relationship with the item's seller changes. */
  feelings: {
    /**
     * When a good item works.
     * @default 0
     */
    good: number;
    /**
     * When a middling item works.
     * @default 0
     */
    middling: number;
    /**
     * When a bad item works.
     * @default 0
     */
    bad: number;
    /**
     * When an item fails.
     * @default 0
     */
    failed: number;
    /**
     * For the seller of the broken tool or store, each night that the need goes unmet.
     * @default 0
     */
    broken: number;
  };
};

type BrandsMakeSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** A CSS color to draw it in. */
  color?: string | undefined;
  /** The name of a picture to draw it with. */
  icon?: string | undefined;
  /** The good that it is a brand of. */
  good: string;
  /** What a shop pays for one. */
  price: number;
  /** The range of its quality. */
  quality: [number, number];
};

type BrandsSettings = {
  /** The brands, by name. */
  makes: Record<string, BrandsMakeSettings>;
  /**
   * What a brand that it loves adds to an offer.
   * @default 4
   */
  weight: number;
  /**
   * The share by which each item moves its liking toward what that item deserved.
   * @default 0.4
   */
  learning: number;
};

type ThriftSettings = {
  /**
   * What a price twice the base price takes off a shop's score.
   * @default 22
   */
  weight: number;
  /**
   * The percentage over base price that a shopper of usual means will pay.
   * @default 90
   */
  tolerance: number;
  /**
   * The chance, each day, of trying some other shop first.
   * @default 0.08
   */
  whim: number;
  /**
   * The longest queue that it joins to look, while there is another shop to see.
   * @default 1000
   */
  queue: number;
  /** Where a personality differs. */
  personalities: Record<
    string,
    {
      /** Its own `weight`. */
      weight?: number | undefined;
      /** Its own `tolerance`. */
      tolerance?: number | undefined;
      /** Its own `whim`. */
      whim?: number | undefined;
      /** Its own `queue`. */
      queue?: number | undefined;
    }
  >;
  /**
   * The share by which one shopper's tolerance may differ from its personality's.
   * @default 0.25
   */
  spread: number;
  /**
   * The range of its means, as a multiple of the usual. Means raise tolerance and lower weight.
   * @default [0.6,1.4]
   */
  means: [number, number];
  /**
   * Multiplies its tolerance for food when it has none.
   * @default 4
   */
  hunger: number;
  /**
   * Multiplies its tolerance for what it is not yet short of.
   * @default 0.75
   */
  spare: number;
  /**
   * The margin that it expects of a shop that it has not seen lately.
   * @default 35
   */
  usualMargin: number;
  /**
   * The days after which a price that it saw counts for half.
   * @default 10
   */
  memory: number;
  /**
   * The days for which it makes no trip for what it found too dear.
   * @default 2
   */
  putOff: number;
};

type GossipStoriesSettings = {
  /** Somebody tried a shop's item. */
  triedShop?: string | undefined;
  /** Somebody tried a brand's item. */
  triedBrand?: string | undefined;
  /** Somebody said that a shop or a brand is good or bad. */
  claimed?: string | undefined;
  /** The same, when it was a lie. */
  lied?: string | undefined;
  /** Somebody saw a price. */
  sawPrice?: string | undefined;
  /** Somebody named a price. */
  claimedPrice?: string | undefined;
  /** The word for {grade} in good news. */
  good?: string | undefined;
  /** The word for {grade} in bad news. */
  bad?: string | undefined;
};

type GossipSettings = {
  /**
   * The share of its strength that a belief keeps when it hears it from a stranger.
   * @default 0.7
   */
  trust: number;
  /**
   * As a keeper, its chance of talking down a rival to a customer.
   * @default 0.08
   */
  smear: number;
  /**
   * As a keeper, its chance of doing so even when the rival sells good things.
   * @default 0.4
   */
  lies: number;
  /** Where a personality differs. */
  personalities: Record<
    string,
    {
      /** Its own `trust`. */
      trust?: number | undefined;
      /** Its own `smear`. */
      smear?: number | undefined;
      /** Its own `lies`. */
      lies?: number | undefined;
    }
  >;
  /**
   * What the best or worst news, fully believed, does to a shop's score or a brand's.
   * @default 4
   */
  weight: number;
  /**
   * The most beliefs that a shopper holds. The faintest makes room.
   * @default 8
   */
  memory: number;
  /**
   * The share of its strength that a belief loses each night.
   * @default 0.06
   */
  fade: number;
  /**
   * The share of its strength that hearsay loses to the shopper's own experience.
   * @default 0.7
   */
  yields: number;
  /** Your own words for a belief's `story`. The blanks are {who}, {subject}, {good}, {grade} and {price}. */
  stories?: GossipStoriesSettings | undefined;
  /**
   * Prices well above or below this margin are worth a remark.
   * @default 35
   */
  fairMargin: number;
  /**
   * The relationship that a keeper loses with a shopper who finds it out in a lie.
   * @default 3
   */
  grudge: number;
  /** The share of the base price by which a price must differ from a fair one to be news; 0.15 if left out. */
  newsworthy?: number | undefined;
  /** The share of a shopper's trust that a keeper loses for each lie that is found out; 0.6 if left out. */
  betrayal?: number | undefined;
  /** The share of trust that such a keeper regains each night; 0.01 if left out. */
  forgiveness?: number | undefined;
};

type SocietyPersonalitySettings = {
  /** Its own `company`. */
  company?: number | undefined;
  /** Its own `talkative`. */
  talkative?: number | undefined;
  /** Its own `chat`. */
  chat?: number | undefined;
  /** Its own `gossip`. */
  gossip?: number | undefined;
  /** Its own `criticize`. */
  criticize?: number | undefined;
  /** Its own `bother`. */
  bother?: number | undefined;
  /** Its own `report`. */
  report?: number | undefined;
};

type SocietyWarmthSettings = {
  /**
   * After small talk.
   * @default 0.5
   */
  chat: number;
  /**
   * After gossip.
   * @default 0.4
   */
  gossip: number;
  /**
   * After criticism.
   * @default -0.2
   */
  criticize: number;
  /**
   * After being bothered.
   * @default -1.5
   */
  bother: number;
  /**
   * After a warning.
   * @default 0.2
   */
  report: number;
  /**
   * Besides, for each point by which their affinity is above the usual.
   * @default 3
   */
  affinity: number;
};

type SocietySettings = {
  /**
   * The chance, each day, of going to the square for company.
   * @default 0.1
   */
  company: number;
  /**
   * The chance of speaking up in a queue.
   * @default 0.6
   */
  talkative: number;
  /**
   * The weight of small talk among the things that it may do on meeting.
   * @default 3
   */
  chat: number;
  /**
   * The weight of passing on any belief.
   * @default 3
   */
  gossip: number;
  /**
   * The weight of passing on a bad one.
   * @default 1
   */
  criticize: number;
  /**
   * The weight of being a nuisance.
   * @default 0.2
   */
  bother: number;
  /**
   * The weight of warning everyone near of its own bad experience.
   * @default 0.5
   */
  report: number;
  /** Where a personality differs. */
  personalities: Record<string, SocietyPersonalitySettings>;
  /** What each kind of meeting does to the listener's tie with the speaker. */
  warmth: SocietyWarmthSettings;
  /**
   * The warmth that makes a friend. As far below zero is a grudge.
   * @default 2
   */
  friend: number;
  /**
   * The share of warmth that is lost each night.
   * @default 0.01
   */
  fade: number;
  /**
   * The most people that a shopper has feelings about.
   * @default 6
   */
  ties: number;
  /** Lists of shoppers who are family. Their ties start at the warmest, and do not fade. */
  families?: string[][] | undefined;
  /** Lists of shoppers who start as friends of each other. */
  friends?: string[][] | undefined;
  /** For a shopper, those against whom it starts with a grudge. */
  grudges?: Record<string, string[]> | undefined;
  /** The hours between which people set out for the square. Needs a clock. */
  gathers?: [number, number] | undefined;
  /**
   * How many times a shopper speaks on the square before it goes home.
   * @default 3
   */
  talks: number;
  /**
   * The seconds between those times.
   * @default 5
   */
  pause: number;
  /** The most bystanders who hear a warning; 4 if left out. */
  earshot?: number | undefined;
  /** The chance of talking after each `pause` at a place that is not `social`; 0.1 if left out. */
  talkElsewhere?: number | undefined;
};

type GoalsSettings = {
  /**
   * The priority of laying in enough for the days when shops are shut.
   * @default 3
   */
  stockUp: number;
  /**
   * The priority of getting something dear that it lacks, such as a fridge.
   * @default 2
   */
  equip: number;
  /**
   * The priority of seeing a friend, for each week since it had company.
   * @default 1.5
   */
  seeFriend: number;
  /**
   * The days without company after which it wants some.
   * @default 6
   */
  lonelyAfter: number;
  /** Where a personality differs. */
  personalities: Record<
    string,
    {
      /** Its own `stockUp`. */
      stockUp?: number | undefined;
      /** Its own `equip`. */
      equip?: number | undefined;
      /** Its own `seeFriend`. */
      seeFriend?: number | undefined;
      /** Its own `lonelyAfter`. */
      lonelyAfter?: number | undefined;
    }
  >;
  /**
   * The cash that it wants in hand for something dear, as a multiple of the base price.
   * @default 1.4
   */
  savings: number;
  /**
   * The share of its upkeep that it still spends while it saves.
   * @default 0.2
   */
  scrimping: number;
};

type AttitudesSettings = {
  /**
   * The percentage that a regular gets off.
   * @default 3
   */
  discount: number;
  /**
   * The regard that a shopper loses for making trouble or speaking ill of the keeper's shop.
   * @default 3
   */
  offense: number;
  /** Where a personality differs. */
  personalities: Record<
    string,
    {
      /** Its own `discount`. */
      discount?: number | undefined;
      /** Its own `offense`. */
      offense?: number | undefined;
    }
  >;
  /**
   * The regard that makes a regular. Each item bought earns its affinity in regard.
   * @default 15
   */
  regular: number;
  /**
   * The regard below zero that makes a foe.
   * @default 5
   */
  foe: number;
  /**
   * The share of regard that is lost each night.
   * @default 0.04
   */
  fade: number;
};

type DeedsKindSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** What it does to a witness's opinion of the doer. Below 0 is a misdeed. */
  opinion: number;
  /** The cells within which it can be seen; 6 if left out. */
  seenWithin?: number | undefined;
  /** What is said to have happened, such as "{doer} was caught stealing". */
  text?: string | undefined;
  /** The same for a deed against somebody, such as "{doer} stole from {victim}". */
  textAgainst?: string | undefined;
  /**
   * How much it is talked about. The most striking price is 1. If left out, it is 1 plus half the size of
   * `opinion`.
   */
  interest?: number | undefined;
  /** The share of its effect that is lost each night, in place of the usual. */
  fade?: number | undefined;
};

type DeedsSettings = {
  /** The kinds of deed, by name. lie, nuisance, favor and death are built in. */
  kinds: Record<string, DeedsKindSettings>;
  /**
   * How many times as much a deed counts with the one that it was done to.
   * @default 2
   */
  victim: number;
  /**
   * The share by which a deed counts for more with a friend of its victim, and less with an enemy; 0.5 if
   * left out.
   */
  loyalty?: number | undefined;
  /**
   * The share by which a friend of the doer excuses a misdeed and praises a good deed. An enemy does the
   * opposite. It is 0.25 if left out.
   */
  bias?: number | undefined;
  /**
   * The share that a deed counts for when it is only heard of, and fully believed.
   * @default 0.6
   */
  hearsay: number;
  /**
   * The share of its effect that a deed loses each night. It is divided by the size of an `opinion` above 1.
   * @default 0.1
   */
  fade: number;
  /**
   * The opinion, above or below 0, that shows in a greeting.
   * @default 2
   */
  notable: number;
  /**
   * The opinion below 0 at which people stop believing somebody, or telling it news.
   * @default 6
   */
  shun: number;
  /**
   * The most deeds that are remembered. The faintest makes room, and leaves its effect on opinions.
   * @default 200
   */
  remembered: number;
  /**
   * The days for which family mourn. Others mourn for less, by their closeness.
   * @default 14
   */
  mourning: number;
  /** What a keeper's opinion of a customer does. */
  keepers: {
    /**
     * The percentage added to prices for each point below 0.
     * @default 5
     */
    markup: number;
    /**
     * The percentage taken off for each point above 0, up to `refuse` points.
     * @default 1
     */
    discount: number;
    /** The chance that a visit to its counter brings talk of deeds; 0.5 if left out. */
    talkative?: number | undefined;
    /**
     * The opinion below 0 at which it will not deal.
     * @default 10
     */
    refuse: number;
    /**
     * What each point of a shopper's opinion of the keeper adds to the shop's score.
     * @default 0.3
     */
    weight: number;
  };
};

type HagglingSettings = {
  /**
   * The chance of an offer for something that it would buy anyway. If it would not, it always tries.
   * @default 0.5
   */
  chance: number;
  /**
   * The seconds that it waits for an answer.
   * @default 10
   */
  patience: number;
  /**
   * The percentage by which its offer is below the most that it would pay.
   * @default [5,20]
   */
  cut: [number, number];
  /** Where a personality differs. */
  personalities: Record<
    string,
    {
      /** Its own `chance`. */
      chance?: number | undefined;
      /** Its own `patience`. */
      patience?: number | undefined;
      /** Its own `cut`. */
      cut?: [number, number] | undefined;
    }
  >;
};

type RestockingSettings = {
  /** The goods that a shop buys first. The others follow, by id. */
  order: string[];
  /**
   * The most percentage points by which one shelf may be fuller than another.
   * @default 100
   */
  evenness: number;
};

type MerchantsSettings = {
  /**
   * The least and the most margin that it will set.
   * @default [3,500]
   */
  margins: [number, number];
  /**
   * The percentage of its share that it expects to lose for each 1% that it is dearer than rivals who answer
   * its prices. Needs `thrift`.
   * @default 6
   */
  rivalry: number;
  /** The share of the price that it thinks the very best quality is worth, over middling. */
  quality: {
    /**
     * For goods that people use up, and so judge every day.
     * @default 0.45
     */
    staples: number;
    /**
     * For the others.
     * @default 0.13
     */
    durables: number;
  };
  /**
   * The share of its profit on dear goods that it credits to the staples that bring people in.
   * @default 0.3
   */
  goodwill: number;
  /**
   * The days of demand that it keeps on the shelf.
   * @default 3
   */
  cover: number;
  /**
   * How many it keeps of a good that no shopper wants, for a player to buy.
   * @default 3
   */
  onShow: number;
  /**
   * The nights of rent that it keeps in hand.
   * @default 5
   */
  reserve: number;
  /**
   * The trading days without a sale after which it marks a good down.
   * @default 10
   */
  staleAfter: number;
  /** The least share that it takes off such a good's price each night; 0.1 if left out. */
  markdown?: number | undefined;
  /** The nights for which a rival must hold its prices before it is freely undercut; 6 if left out. */
  steadyAfter?: number | undefined;
  /**
   * The days between reviews of its brands; 0 for never.
   * @default 14
   */
  brandEvery: number;
};

type NewcomersSettings = {
  /**
   * The days that the stall stands empty.
   * @default 14
   */
  after: number;
  /** Labels for their shops, to draw from. */
  names?: string[] | undefined;
};

type WorkBusinessSettings = {
  /** What it makes, by name. Earlier ones get the hours of work first. */
  recipes: string[];
  /** Who works there at the start. */
  staff: string[];
  /** How many it employs; as many as `staff` if left out. */
  positions?: number | undefined;
  /** What it pays for an hour, in place of the usual. */
  wage?: number | undefined;
  /** Places where its staff earn their wage, besides the shop itself. */
  at: string[];
  /** The routine that it gives to somebody that it hires. Without one, it hires nobody new. */
  routine?: string | undefined;
  /** Who shares its profits, and lends it wages when it is short. With none, its staff share them. */
  owners: string[];
  /** Who gets its rent. Without one, the rent leaves the market. */
  landlord?: string | undefined;
  /**
   * Its weight in sharing out what people spend on `services`.
   * @default 0
   */
  services: number;
  /** Its own days of demand to keep in stock. */
  cover?: number | undefined;
};

type WorkSettings = {
  /** Ways to turn goods and hours into goods, by name. */
  recipes: Record<
    string,
    {
      /** What it is called on screen and in speech; its id if left out. */
      label?: string | undefined;
      /** The goods that one batch uses up. */
      uses: Record<string, number>;
      /** The goods that one batch makes. */
      makes: Record<string, number>;
      /** The hours of work in one batch. */
      hours: number;
    }
  >;
  /** The shops that employ, make or resell, by id. */
  businesses: Record<string, WorkBusinessSettings>;
  /** Shoppers who trade between the shops that their routines visit, by id. */
  carters: Record<
    string,
    {
      /**
       * How many items its cart holds.
       * @default 30
       */
      capacity: number;
      /**
       * The least percentage that it must expect to gain on an item.
       * @default 10
       */
      gain: number;
    }
  >;
  /**
   * The usual pay for an hour.
   * @default 1
   */
  wage: number;
  /**
   * The working days in a row without full pay after which somebody quits.
   * @default 4
   */
  quitAfter: number;
  /** The routine of somebody who has quit. */
  idle?: string | undefined;
  /** The most cells, in a straight line, from which a business buys. Any distance if left out. */
  reach?: number | undefined;
  /**
   * The days of demand that a business keeps in stock.
   * @default 3
   */
  cover: number;
  /**
   * What a good is worth to a business with a glut and with none, as multiples of its usual worth.
   * @default [0.7,1.8]
   */
  scarcity: [number, number];
  /**
   * The days of wages and rent that a business keeps in hand. It may also go that far into debt for inputs.
   * @default 10
   */
  reserve: number;
  /**
   * The share of the rest that it pays out each night.
   * @default 0.1
   */
  payout: number;
  /**
   * The share of its cash that a shopper spends each night with the businesses that have `services`.
   * @default 0
   */
  services: number;
};

type HappeningSettings = {
  /** What it is called on screen and in speech; its id if left out. */
  label?: string | undefined;
  /** How many days it lasts, or a range to draw that from. */
  days: number | [number, number];
  /** The day on which it first begins. */
  from?: number | undefined;
  /** With `from`: the days after which it begins again, as a season does. */
  every?: number | undefined;
  /** The chance, each morning, that it begins. */
  chance?: number | undefined;
  /** With `chance`: another happening that must be under way. */
  during?: string | undefined;
  /** Multiplies what recipes make of each good. Needs `work`. */
  yields: Record<string, number>;
  /** Multiplies what shops pay for each good. */
  costs: Record<string, number>;
  /** The share of a shelf that the wholesaler can fill, for each good. */
  supply: Record<string, number>;
  /** Multiplies how many of each good shoppers buy up to. */
  demand: Record<string, number>;
  /** The only shops whose yields, costs and supply it touches. */
  shops?: string[] | undefined;
};

type RequestsSettings = {
  /** The needs that people ask for help with; all of them if left out. */
  needs?: string[] | undefined;
  /**
   * The nights in a row that it goes without before it asks.
   * @default 2
   */
  after: number;
  /**
   * The reward, as a multiple of the base price.
   * @default 2
   */
  reward: number;
  /**
   * The most that it offers, as a share of its cash.
   * @default 0.5
   */
  purse: number;
  /**
   * The most requests that are open at once.
   * @default 20
   */
  most: number;
  /**
   * What it says when it asks.
   * @default "I have no {good}. Can you help? I can pay {reward}."
   */
  ask: string;
  /**
   * The same when it has nothing to offer.
   * @default "I have no {good}, and no money. Can you help?"
   */
  beg: string;
  /**
   * What it says when it is helped.
   * @default "Thank you, {helper}! I will not forget this."
   */
  thanks: string;
};

type ChronicleStoriesSettings = {
  /** A deed that somebody saw. */
  deed: {
    /**
     * Its words. The blanks are {story}, {count}.
     * @default "{story}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 1
     */
    weight: number;
  };
  /** A death. */
  death: {
    /**
     * Its words. The blanks are {name}, {count}.
     * @default "{name} died."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 25
     */
    weight: number;
  };
  /** A new friendship. */
  friendship: {
    /**
     * Its words. The blanks are {name}, {other}.
     * @default "{name} and {other} became friends."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 1.5
     */
    weight: number;
  };
  /** A new grudge. */
  grudge: {
    /**
     * Its words. The blanks are {name}, {other}.
     * @default "{name} fell out with {other}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 2.5
     */
    weight: number;
  };
  /** One resident went without a good. */
  hardship: {
    /**
     * Its words. The blanks are {name}, {good}.
     * @default "{name} had no {good}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 2
     */
    weight: number;
  };
  /** Several did on one night. */
  want: {
    /**
     * Its words. The blanks are {count}, {good}.
     * @default "{count} people had no {good}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 2
     */
    weight: number;
  };
  /** A request for help. */
  request: {
    /**
     * Its words. The blanks are {name}, {good}, {reward}.
     * @default "{name} had no {good}, and asked for help."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 4
     */
    weight: number;
  };
  /** A request was fulfilled. */
  helped: {
    /**
     * Its words. The blanks are {name}, {other}, {good}, {reward}.
     * @default "{other} found the {good} that {name} needed."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 8
     */
    weight: number;
  };
  /** A shop went bankrupt. */
  bankrupt: {
    /**
     * Its words. The blanks are {name}.
     * @default "{name} went bankrupt."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 30
     */
    weight: number;
  };
  /** The game closed a shop. */
  closed: {
    /**
     * Its words. The blanks are {name}.
     * @default "{name} closed."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 20
     */
    weight: number;
  };
  /** A shop opened. */
  opened: {
    /**
     * Its words. The blanks are {name}.
     * @default "{name} opened."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 15
     */
    weight: number;
  };
  /** A good has become dearer. */
  dearer: {
    /**
     * Its words. The blanks are {good}, {from}, {to}.
     * @default "The price of {good} rose from {from} to {to}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 6
     */
    weight: number;
  };
  /** A good has become cheaper. */
  cheaper: {
    /**
     * Its words. The blanks are {good}, {from}, {to}.
     * @default "The price of {good} fell from {from} to {to}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 4
     */
    weight: number;
  };
  /** A shortage began. */
  shortage: {
    /**
     * Its words. The blanks are {good}.
     * @default "There was a shortage of {good}."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 15
     */
    weight: number;
  };
  /** One of the world's `happenings` began. One that changes nothing in trade is a tenth the size. */
  happening: {
    /**
     * Its words. The blanks are {name}.
     * @default "{name} began."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 10
     */
    weight: number;
  };
  /** A festival began. */
  festival: {
    /**
     * Its words. The blanks are .
     * @default "There was a festival."
     */
    text: string;
    /**
     * How much it matters. At 0 it is not recorded.
     * @default 12
     */
    weight: number;
  };
};

type ChronicleSettings = {
  /**
   * The most stories that are kept. Old and slight ones make room.
   * @default 200
   */
  keep: number;
  /**
   * The percentage by which the mean price of a good must move to be a story.
   * @default 25
   */
  priceMove: number;
  /** Each kind of story. */
  stories: ChronicleStoriesSettings;
};

type FadingSettings = {
  /**
   * The share of a relationship that is lost each night.
   * @default 0.1
   */
  rate: number;
  /**
   * How far a relationship can get from 0.
   * @default 4
   */
  most: number;
};

type SpeechPersonalitySettings = {
  /** Its own `chat`. */
  chat?: string[] | undefined;
  /** Its own `bother`. */
  bother?: string[] | undefined;
  /** Its own `praiseShop`. */
  praiseShop?: string[] | undefined;
  /** Its own `faultShop`. */
  faultShop?: string[] | undefined;
  /** Its own `cheap`. */
  cheap?: string[] | undefined;
  /** Its own `dear`. */
  dear?: string[] | undefined;
  /** Its own `praiseBrand`. */
  praiseBrand?: string[] | undefined;
  /** Its own `faultBrand`. */
  faultBrand?: string[] | undefined;
  /** Its own `report`. */
  report?: string[] | undefined;
  /** Its own `smear`. */
  smear?: string[] | undefined;
  /** Its own `sale`. */
  sale?: string[] | undefined;
  /** Its own `soldOut`. */
  soldOut?: string[] | undefined;
  /** Its own `tooDear`. */
  tooDear?: string[] | undefined;
  /** Its own `noCash`. */
  noCash?: string[] | undefined;
  /** Its own `longQueue`. */
  longQueue?: string[] | undefined;
  /** Its own `turnedAway`. */
  turnedAway?: string[] | undefined;
  /** Its own `lieFound`. */
  lieFound?: string[] | undefined;
  /** Its own `offer`. */
  offer?: string[] | undefined;
  /** Its own `greetWarmly`. */
  greetWarmly?: string[] | undefined;
  /** Its own `greetColdly`. */
  greetColdly?: string[] | undefined;
  /** Its own `misdeed`. */
  misdeed?: string[] | undefined;
  /** Its own `goodDeed`. */
  goodDeed?: string[] | undefined;
  /** Its own `death`. */
  death?: string[] | undefined;
  /** Its own `sawMisdeed`. */
  sawMisdeed?: string[] | undefined;
  /** Its own `sawGoodDeed`. */
  sawGoodDeed?: string[] | undefined;
  /** Its own `bereaved`. */
  bereaved?: string[] | undefined;
  /** Its own `mourn`. */
  mourn?: string[] | undefined;
};

type SpeechSettings = {
  /** Small talk. */
  chat: string[];
  /**
   * Being a nuisance.
   * @default ["Move along, {listener}!","You are in my way."]
   */
  bother: string[];
  /**
   * Passing on good news of a shop.
   * @default ["{shop} sells good stuff.","You should try {shop}."]
   */
  praiseShop: string[];
  /**
   * Passing on bad news of a shop.
   * @default ["{shop} sells rubbish.","I would stay away from {shop}."]
   */
  faultShop: string[];
  /** Passing on a low price. */
  cheap: string[];
  /** Passing on a high price. */
  dear: string[];
  /** Passing on good news of a brand. */
  praiseBrand: string[];
  /**
   * Passing on bad news of a brand.
   * @default ["Never buy {brand}.","{brand} let me down badly."]
   */
  faultBrand: string[];
  /**
   * Warning everyone near.
   * @default ["Listen, all of you: {shop} sold me bad {good}!"]
   */
  report: string[];
  /**
   * A keeper talking down a rival.
   * @default ["Between us, I would not shop at {shop}."]
   */
  smear: string[];
  /** Buying. */
  sale: string[];
  /**
   * Finding none.
   * @default ["No {good} left?"]
   */
  soldOut: string[];
  /**
   * Refusing a price.
   * @default ["That much for {good}? No."]
   */
  tooDear: string[];
  /**
   * Being unable to pay.
   * @default ["I cannot afford the {good}."]
   */
  noCash: string[];
  /**
   * Leaving a queue that is too long.
   * @default ["I am not waiting in that."]
   */
  longQueue: string[];
  /**
   * Being refused by a keeper.
   * @default ["Then I will go elsewhere!"]
   */
  turnedAway: string[];
  /**
   * Finding out a lie.
   * @default ["{listener} lied to me!"]
   */
  lieFound: string[];
  /**
   * Making an offer.
   * @default ["Would you take {price} for the {good}?"]
   */
  offer: string[];
  /** Small talk with somebody well thought of. */
  greetWarmly: string[];
  /** Small talk with somebody ill thought of. */
  greetColdly: string[];
  /** Passing on a bad deed. */
  misdeed: string[];
  /** Passing on a good deed. */
  goodDeed: string[];
  /**
   * Passing on news of a death.
   * @default ["Sad news, {listener}. {story}."]
   */
  death: string[];
  /**
   * Seeing a bad deed.
   * @default ["I saw that!","Shame on you, {listener}!","How could you?"]
   */
  sawMisdeed: string[];
  /**
   * Seeing a good deed.
   * @default ["Well done, {listener}!","That was kind."]
   */
  sawGoodDeed: string[];
  /**
   * Learning that somebody dear has died.
   * @default ["Not {name}!","Oh, poor {name}."]
   */
  bereaved: string[];
  /**
   * Small talk while in mourning.
   * @default ["I miss {name}.","It is not the same without {name}."]
   */
  mourn: string[];
  /** Where a personality differs. */
  personalities: Record<string, SpeechPersonalitySettings>;
};

// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

/** Something that the host does to a market, as plain data. An `owner` is the id of a shop or of a shopper. */
export type MarketCommand =
  | EndDayCommand
  | RemoveShopperCommand
  | BorrowCommand
  | GiveBackCommand
  | ArriveCommand
  | SetDataCommand
  | SendToCommand
  | ReleaseCommand
  | SetRoutineCommand
  | AddShopperCommand
  | AddShopCommand
  | RemoveShopCommand
  | SetCashCommand
  | SetItemsCommand
  | PutItemsCommand
  | TakeItemsCommand
  | PayCommand
  | GiveCommand
  | SetRelationshipCommand
  | SetOpenCommand
  | SetPriceCommand
  | SetMarginCommand
  | SetKeeperCommand
  | LookCommand
  | BuyCommand
  | SellCommand
  | SetNeedCommand
  | SetBrandCommand
  | TalkCommand
  | StartRumorCommand
  | SetTieCommand
  | DeedCommand
  | DieCommand
  | SetOpinionCommand
  | AnswerCommand
  | OrderCommand
  | StartHappeningCommand
  | EndHappeningCommand
  | FulfillCommand
  | AddStoryCommand
  | ShortageCommand
  | FestivalCommand;

/** Puts everyone indoors, and night falls. */
type EndDayCommand = {
  readonly type: 'endDay';
};

/** Takes a shopper out of the market. */
type RemoveShopperCommand = {
  readonly type: 'removeShopper';
  readonly shopper: string;
};

/** Hands a shopper's body to the game, for a cutscene. Its nights still pass. */
type BorrowCommand = {
  readonly type: 'borrow';
  readonly shopper: string;
};

/** Returns a borrowed shopper, which finishes its errands from `at`. */
type GiveBackCommand = {
  readonly type: 'giveBack';
  readonly shopper: string;
  readonly at?:
    | readonly number[]
    | {
        readonly x: number;
        readonly y: number;
      }
    | undefined;
};

/** With `travel: 'host'`, says that a shopper's walk is over. */
type ArriveCommand = {
  readonly type: 'arrive';
  readonly shopper: string;
};

/** Replaces the game's own JSON data about a shopper. */
type SetDataCommand = {
  readonly type: 'setData';
  readonly shopper: string;
  readonly data: Readonly<Record<string, unknown>>;
};

/** Sends shoppers, or everyone, to a place or `home`. They stay there until released. */
type SendToCommand = {
  readonly type: 'sendTo';
  readonly place: string;
  readonly shoppers?: readonly string[] | undefined;
  readonly doing?: string | undefined;
};

/** Lets shoppers that were sent somewhere go back to their own day. */
type ReleaseCommand = {
  readonly type: 'release';
  readonly shoppers?: readonly string[] | undefined;
};

/** Gives a shopper a routine, or with null leaves it with none. */
type SetRoutineCommand = {
  readonly type: 'setRoutine';
  readonly shopper: string;
  readonly routine: string | null;
};

/** Adds a shopper, which first goes out at the next dawn. */
type AddShopperCommand = {
  readonly type: 'addShopper';
  readonly id: string;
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
  readonly home?:
    | readonly number[]
    | {
        readonly x: number;
        readonly y: number;
      }
    | undefined;
  /** The host plays it: it has no needs, and acts only by command. */
  readonly player?: boolean | undefined;
  /** Its cash at the start. */
  readonly cash?: number | undefined;
  /** What it earns each night. */
  readonly income?: number | undefined;
  /** What it goes for, by good or tag. Each adds to or replaces the usual want of that name. */
  readonly wants?:
    | Readonly<
        Record<
          string,
          {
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
        >
      >
    | undefined;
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

/** Adds a shop, which stocks up and opens. */
type AddShopCommand = {
  readonly type: 'addShop';
  readonly id: string;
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
  readonly at:
    | readonly number[]
    | {
        readonly x: number;
        readonly y: number;
      };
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

/** Takes a shop out of the market. */
type RemoveShopCommand = {
  readonly type: 'removeShop';
  readonly shop: string;
};

/** Sets the cash of a shop or a shopper. */
type SetCashCommand = {
  readonly type: 'setCash';
  readonly owner: string;
  readonly cash: number;
};

/** Sets how many of a good an owner has, by removing the oldest or adding average ones. */
type SetItemsCommand = {
  readonly type: 'setItems';
  readonly owner: string;
  readonly good: string;
  readonly count: number;
};

/** Gives an owner new items, which may have the game's own ids and data. */
type PutItemsCommand = {
  readonly type: 'putItems';
  readonly owner: string;
  readonly good: string;
  readonly items: readonly {
    readonly id?: string | undefined;
    readonly quality?: number | undefined;
    readonly lifetime?: number | undefined;
    readonly age?: number | undefined;
    readonly brand?: string | undefined;
    readonly worth?: number | undefined;
    readonly price?: number | undefined;
    readonly data?: Readonly<Record<string, unknown>> | undefined;
  }[];
};

/** Removes items from an owner: those in `ids`, or the oldest `count`. */
type TakeItemsCommand = {
  readonly type: 'takeItems';
  readonly owner: string;
  readonly good: string;
  readonly count?: number | undefined;
  readonly ids?: readonly string[] | undefined;
};

/** Moves money from one shop or shopper to another. */
type PayCommand = {
  readonly type: 'pay';
  readonly from: string;
  readonly to: string;
  readonly amount: number;
  readonly reason?: string | undefined;
};

/** Moves items from one shop or shopper to another: those in `ids`, or the oldest `count`. */
type GiveCommand = {
  readonly type: 'give';
  readonly from: string;
  readonly to: string;
  readonly good: string;
  readonly count?: number | undefined;
  readonly ids?: readonly string[] | undefined;
};

/** Sets a shopper's relationship with a shop. */
type SetRelationshipCommand = {
  readonly type: 'setRelationship';
  readonly shopper: string;
  readonly shop: string;
  readonly value: number;
};

/** Opens or closes a shop. Those in its queue go elsewhere. */
type SetOpenCommand = {
  readonly type: 'setOpen';
  readonly shop: string;
  readonly open: boolean;
};

/** Sets a shop's price for a good, or for the items in `ids`. */
type SetPriceCommand = {
  readonly type: 'setPrice';
  readonly shop: string;
  readonly good: string;
  readonly price: number;
  readonly ids?: readonly string[] | undefined;
};

/** Sets a shop's margin. */
type SetMarginCommand = {
  readonly type: 'setMargin';
  readonly shop: string;
  readonly margin: number;
};

/** Chooses who runs a shop. */
type SetKeeperCommand = {
  readonly type: 'setKeeper';
  readonly shop: string;
  readonly keeper: 'fixed' | 'merchant' | 'player';
};

/** Shows a shopper a shop's stock and prices, in a `looked` event. */
type LookCommand = {
  readonly type: 'look';
  readonly shopper: string;
  readonly shop: string;
};

/** A player buys items from a shop. */
type BuyCommand = {
  readonly type: 'buy';
  readonly shopper: string;
  readonly shop: string;
  readonly good: string;
  readonly count?: number | undefined;
  readonly ids?: readonly string[] | undefined;
};

/** A player sells items to a shop: ones that it holds, or `items` from the game's own inventory. */
type SellCommand = {
  readonly type: 'sell';
  readonly shopper: string;
  readonly shop: string;
  readonly good: string;
  readonly count?: number | undefined;
  readonly ids?: readonly string[] | undefined;
  readonly items?:
    | readonly {
        readonly id?: string | undefined;
        readonly quality?: number | undefined;
        readonly lifetime?: number | undefined;
        readonly age?: number | undefined;
        readonly brand?: string | undefined;
        readonly worth?: number | undefined;
        readonly price?: number | undefined;
        readonly data?: Readonly<Record<string, unknown>> | undefined;
      }[]
    | undefined;
};

/** Starts or ends a personal need of one shopper. */
type SetNeedCommand = {
  readonly type: 'setNeed';
  readonly shopper: string;
  readonly need: string;
  readonly active: boolean;
};

/** Changes the brand that a shop stocks. Needs `brands`. */
type SetBrandCommand = {
  readonly type: 'setBrand';
  readonly shop: string;
  readonly brand: string;
};

/** A shopper or a keeper tells the player some news. Needs `gossip`. */
type TalkCommand = {
  readonly type: 'talk';
  readonly shopper: string;
  readonly to: string;
};

/** Starts a rumor about a shop, a price or a brand, with a `value` from -1 to 1. Needs `gossip`. */
type StartRumorCommand = {
  readonly type: 'startRumor';
  readonly shopper: string;
  readonly to: string;
  readonly shop?: string | undefined;
  readonly good?: string | undefined;
  readonly brand?: string | undefined;
  readonly value: number;
};

/** Sets the tie from one shopper to another. */
type SetTieCommand = {
  readonly type: 'setTie';
  readonly shopper: string;
  readonly other: string;
  readonly tie: 'family' | 'friend' | 'grudge' | 'none';
  readonly mutual?: boolean | undefined;
};

/** Reports that somebody did something, for witnesses to judge and pass on. */
type DeedCommand = {
  readonly type: 'deed';
  readonly kind: string;
  readonly by: string;
  readonly against?: string | undefined;
  readonly at?:
    | readonly number[]
    | {
        readonly x: number;
        readonly y: number;
      }
    | undefined;
  readonly witnesses?: readonly string[] | undefined;
};

/** A shopper leaves the market, and is mourned. For a killing, give a `deed` first. */
type DieCommand = {
  readonly type: 'die';
  readonly shopper: string;
  readonly at?:
    | readonly number[]
    | {
        readonly x: number;
        readonly y: number;
      }
    | undefined;
  readonly witnesses?: readonly string[] | undefined;
};

/** Sets one resident's opinion of another. It then fades as any other does. */
type SetOpinionCommand = {
  readonly type: 'setOpinion';
  readonly holder: string;
  readonly of: string;
  readonly value: number;
};

/** Answers a shopper's offer at a player's shop. Needs `haggling`. */
type AnswerCommand = {
  readonly type: 'answer';
  readonly shop: string;
  readonly answer: 'accept' | 'refuse' | 'counter';
  readonly price?: number | undefined;
};

/** A shop buys stock from the wholesaler. */
type OrderCommand = {
  readonly type: 'order';
  readonly shop: string;
  readonly good: string;
  readonly count: number;
};

/** Begins one of the world's `happenings`. */
type StartHappeningCommand = {
  readonly type: 'startHappening';
  readonly happening: string;
  readonly days?: number | undefined;
};

/** Ends one of the world's `happenings`. */
type EndHappeningCommand = {
  readonly type: 'endHappening';
  readonly happening: string;
};

/** A shopper hands over what a request asks for, and gets the reward. */
type FulfillCommand = {
  readonly type: 'fulfill';
  readonly shopper: string;
  readonly request: number;
  readonly item?: string | undefined;
};

/** Adds a line of the game's own to the chronicle. */
type AddStoryCommand = {
  readonly type: 'addStory';
  readonly text: string;
  readonly importance: number;
  readonly about?: readonly string[] | undefined;
};

/** Shops can fill only the share `supply` of a shelf of this good, at `cost` times the price. */
type ShortageCommand = {
  readonly type: 'shortage';
  readonly good: string;
  readonly days: number;
  readonly supply?: number | undefined;
  readonly cost?: number | undefined;
};

/** Everyone goes to the square, and buys `demand` times as much. */
type FestivalCommand = {
  readonly type: 'festival';
  readonly days: number;
  readonly demand?: number | undefined;
};

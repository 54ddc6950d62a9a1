// The log's words for each event.
import type { Market, MarketCommand, MarketEvent } from 'denizen/market';
import { brandName, inPlainWords, nameOf } from '../inspector/subjects/market-names.js';
import type { LogLine } from '../run/stage.js';
import { placeName } from './lives/places.js';
import { colorOf, looksOf } from './lookups.js';

type Telling = readonly [text: string, tone?: LogLine['tone']];

const TALK = {
  chat: 'chats with',
  gossip: 'gossips to',
  criticize: 'grumbles to',
  bother: 'bothers',
  report: 'warns',
  smear: 'runs down a rival to',
};
const MISSES = { soldOut: 'finds no', tooDear: 'will not pay so much for', noCash: 'cannot afford' };
const TIES = { friend: 'befriends', grudge: 'now bears a grudge against', none: 'no longer cares about' };

/** These show in the events that they cause. */
const SELF_EVIDENT = [
  'look',
  'buy',
  'sell',
  'talk',
  'startRumor',
  'answer',
  'setOpen',
  'shortage',
  'festival',
  'deed',
  'die',
  'fulfill',
  'pay',
  'give',
  'startHappening',
  'endHappening',
];

/** "setCash" with its details becomes "You set cash: left, 100". */
function tellCommand(market: Market, { type, ...details }: MarketCommand): Telling | undefined {
  if (type === 'addShopper' && 'id' in details) return [`${nameOf(market, details.id)} comes to town`];
  if (SELF_EVIDENT.includes(type)) return undefined;
  const verb = type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const values = ('id' in details ? [details.id] : Object.values(details)).filter((value) => typeof value !== 'object');
  return [[`You ${verb}`, values.map((value) => nameOf(market, String(value))).join(', ')].filter(Boolean).join(': ')];
}

const PAYMENTS = new Map([
  ['wage', 'in wages'],
  ['profit', 'in profits'],
  ['rent', 'in rent'],
  ['services', 'for services'],
  ['investment', 'as a loan'],
]);

/** Those of a business's night are many, and are told quietly. */
function tellPayment({ from, to, amount, reason }: Extract<MarketEvent, { type: 'paid' }>, market: Market): Telling {
  const text = `${nameOf(market, from)} pays ${nameOf(market, to)} ${looksOf(market).money(amount)}`;
  const usual = PAYMENTS.get(reason ?? '');
  return usual ? [`${text} ${usual}`, 'quiet'] : [reason === null ? text : `${text}: ${reason}`];
}

function tell(event: MarketEvent, market: Market): Telling | undefined {
  const looks = looksOf(market);
  const name = (id: string | null): string => (id === null ? 'no shop' : nameOf(market, id));
  const good = (id: string): string => looks.good(id).name;
  const list = (counts: Readonly<Record<string, number>>): string =>
    Object.entries(counts)
      .map(([id, count]) => (count > 1 ? `${good(id)} ×${count}` : good(id)))
      .join(', ');
  const wantsOf = (wants: Readonly<Record<string, number>>): string =>
    market.world.routines ? '' : ` for ${list(wants) || 'company'}`;
  switch (event.type) {
    case 'dawn':
      return [event.shut ? `${event.weekday}: the shops stay shut` : `${event.weekday} begins`, 'quiet'];
    case 'command':
      return tellCommand(market, event.command);
    case 'setOut':
      return [`${name(event.shopper)} sets out${wantsOf(event.wants)}`];
    case 'looked':
      return [`${name(event.shopper)} looks over the stock at ${name(event.shop)}`, 'quiet'];
    case 'queueFull':
      return [`${name(event.shopper)} finds the queue at ${name(event.shop)} too long`, 'quiet'];
    case 'sale':
      return [
        `${name(event.shopper)} buys ${good(event.good)} at ${name(event.shop)} for ${looks.money(event.price)}`,
        'good',
      ];
    case 'buyback':
      return [
        `${name(event.shopper)} sells ${good(event.good)} to ${name(event.shop)} for ${looks.money(event.price)}`,
        'good',
      ];
    case 'lostSale':
      return [`${name(event.shopper)} ${MISSES[event.reason]} ${good(event.good)} at ${name(event.shop)}`, 'bad'];
    case 'cameHome':
      return [`${name(event.shopper)} is home`, 'quiet'];
    case 'wentWithout':
      return [`${name(event.shopper)} goes without ${good(event.good)}`, 'bad'];
    case 'itemLost':
      return [
        `${name(event.shopper)}'s ${good(event.good)} ${event.cause === 'spoiled' ? 'spoils' : 'gives out'}`,
        'quiet',
      ];
    case 'preferenceChanged':
      return [
        `${name(event.shopper)} now prefers ${name(event.to)} to ${name(event.from)}: ${inPlainWords(market, event.reason)}`,
      ];
    case 'restocked':
      return [`${name(event.shop)} buys in ${list(event.bought)}`, 'quiet'];
    case 'priceChanged':
      return [
        `${name(event.shop)} ${event.to > event.from ? 'raises' : 'cuts'} ${good(event.good)} to ${looks.money(event.to)}`,
        'quiet',
      ];
    case 'shopClosed':
      return [`${name(event.shop)} ${event.cause === 'bankrupt' ? 'goes bankrupt' : 'closes'}`, 'bad'];
    case 'shopOpened':
      return [
        `${name(event.shop)} opens${event.replaces === null ? '' : ` where ${name(event.replaces)} was`}`,
        'good',
      ];
    case 'talk':
      return [
        `${name(event.speaker)} ${TALK[event.kind]} ${name(event.listener)}${event.line ? `: “${event.line}”` : ''}`,
      ];
    case 'tieChanged':
      return [`${name(event.shopper)} ${TIES[event.tie]} ${name(event.other)}`];
    case 'lieFound':
      return [`${name(event.shopper)} catches ${name(event.liar)} in a lie`, 'bad'];
    case 'turnedAway':
      return [`${name(event.shop)} will not serve ${name(event.shopper)}`, 'bad'];
    case 'brandChanged':
      return [
        `${name(event.shop)} changes its ${good(event.good)} from ${brandName(market, event.from)} to ${brandName(market, event.to)}`,
      ];
    case 'offer':
      return [`${name(event.shopper)} offers ${name(event.shop)} ${looks.money(event.price)} for ${good(event.good)}`];
    case 'offerEnded':
      return [`${name(event.shopper)}'s haggling at ${name(event.shop)} ends: ${event.outcome}`, 'quiet'];
    case 'occasion':
      return [
        `The ${event.kind}${event.good === null ? '' : ` of ${good(event.good)}`} ${event.active ? 'begins' : 'is over'}`,
      ];
    case 'placeReached':
      return [`${name(event.shopper)} is ${event.doing ?? 'now'} at ${placeName(market, event.place)}`, 'quiet'];
    case 'deed': {
      const seen = event.witnesses.length;
      const tone = event.deed.opinion > 0 ? 'good' : 'bad';
      return event.deed.kind === 'death' ? undefined : [`${event.deed.text}, and ${seen || 'nobody'} saw it`, tone];
    }
    case 'died':
      return [`${event.label} dies`, 'bad'];
    case 'mourned':
      return [`${name(event.shopper)} mourns ${event.label}`];
    case 'requestMade':
      return [`${name(event.shopper)} asks for help: “${event.line}”`];
    case 'requestFulfilled':
      return [`${name(event.shopper)} thanks ${name(event.by)}: “${event.line}”`, 'good'];
    case 'produced': {
      const used = list(event.used);
      return [`${name(event.shop)} makes ${list(event.made) || 'nothing'}${used && ` from ${used}`}`, 'quiet'];
    }
    case 'supplied':
      return [
        `${name(event.to)} buys ${list({ [event.good]: event.count })} from ${event.from === null ? 'the wholesaler' : name(event.from)} for ${looks.money(event.cost)}`,
      ];
    case 'paid':
      return tellPayment(event, market);
    case 'given':
      return [`${name(event.from)} gives ${name(event.to)} ${list({ [event.good]: event.items.length })}`];
    case 'jobChanged':
      return event.to === null
        ? [`${name(event.shopper)} quits ${name(event.from)}`, 'bad']
        : [
            `${name(event.shopper)} ${event.from === null ? 'takes' : `leaves ${name(event.from)} for`} a job at ${name(event.to)}`,
            'good',
          ];
    case 'wageUnpaid':
      return [`${name(event.shop)} cannot pay ${name(event.shopper)} ${looks.money(event.amount)} in wages`, 'bad'];
    case 'happening':
      return [`${event.label} ${event.active ? 'begins' : 'is over'}`];
    case 'needChanged': {
      const need = market.world.needs[event.need]?.label ?? event.need;
      return [`${name(event.shopper)} ${event.active ? 'has a new need' : 'is rid of a need'}: ${need}`];
    }
    default:
      return undefined;
  }
}

const PARTIES = ['speaker', 'shopper', 'listener', 'other', 'liar', 'shop'];

const TRANSFERS = ['supplied', 'paid', 'given', 'jobChanged'];

export function partiesTo(event: MarketEvent): string[] {
  const keys = TRANSFERS.includes(event.type) ? [...PARTIES, 'to', 'from'] : PARTIES;
  return keys.map((key) => Reflect.get(event, key)).filter((id) => typeof id === 'string');
}

export function describe(event: MarketEvent, market: Market): LogLine | undefined {
  const [text, tone] = tell(event, market) ?? [];
  if (text === undefined) return undefined;
  const about = partiesTo(event);
  return {
    text,
    tone,
    about,
    when: `Day ${event.day}`,
    color: about.length > 0 ? colorOf(market, about[0]) : undefined,
  };
}

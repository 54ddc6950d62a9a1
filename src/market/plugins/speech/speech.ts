import type * as z from 'zod/mini';
import { getOwn } from '../../../core/data.js';
import { createRandom } from '../../../core/random.js';
import type { MarketEvent } from '../../generated/events.js';
import { inWriting, toCents } from '../../money.js';
import { fillBlanks } from '../../schema/text.js';
import type { MarketSystem, SystemContext } from '../../system-api.js';
import type { speechSchema } from './schema.js';
import { SPEECH } from './schema.js';

type Settings = NonNullable<z.output<typeof speechSchema>>;
type Occasion = Exclude<keyof Settings, 'personalities'>;

/** Who speaks, on what occasion, and the ids and price that fill the blanks. */
interface Cue {
  readonly occasion: Occasion;
  readonly speaker: string;
  readonly listener?: string;
  readonly shop?: string | null;
  readonly good?: string | null;
  readonly brand?: string | null;
  readonly price?: number | null;
  /** These two are words, and not ids: what a deed was, and the label of the dead. */
  readonly story?: string;
  readonly name?: string;
}

const NEWS = {
  shop: ['faultShop', 'praiseShop'],
  price: ['dear', 'cheap'],
  brand: ['faultBrand', 'praiseBrand'],
} as const;

function talkCue(event: Extract<MarketEvent, { type: 'talk' }>): Cue | undefined {
  const { kind, topic, deed, greeting, mourns } = event;
  if (deed) {
    const occasion = deed.kind === 'death' ? 'death' : deed.opinion > 0 ? 'goodDeed' : 'misdeed';
    return { ...event, occasion, story: deed.text };
  }
  if (greeting === 'cold') return { ...event, occasion: 'greetColdly' };
  if (mourns) return { ...event, occasion: 'mourn', name: mourns.label };
  if (greeting === 'warm') return { ...event, occasion: 'greetWarmly' };
  if (kind !== 'gossip' && kind !== 'criticize') return { ...event, ...topic, occasion: kind };
  return topic ? { ...event, ...topic, occasion: NEWS[topic.about][Number(topic.value > 0)] } : undefined;
}

function cueFor(event: MarketEvent): Cue | undefined {
  switch (event.type) {
    case 'talk':
      return talkCue(event);
    case 'deedLearned': {
      const { shopper, deed, from } = event;
      if (from !== null || deed.opinion === 0 || deed.kind === 'lie' || deed.kind === 'nuisance') return undefined;
      const occasion = deed.opinion > 0 ? 'sawGoodDeed' : 'sawMisdeed';
      return { occasion, speaker: shopper, listener: deed.by, story: deed.text };
    }
    case 'mourned':
      return { occasion: 'bereaved', speaker: event.shopper, name: event.label };
    case 'sale':
      return { ...event, occasion: 'sale', speaker: event.shopper, brand: event.item.brand };
    case 'lostSale':
      return { ...event, occasion: event.reason, speaker: event.shopper };
    case 'queueFull':
      return event.leaves ? { ...event, occasion: 'longQueue', speaker: event.shopper } : undefined;
    case 'lieFound':
      return { occasion: 'lieFound', speaker: event.shopper, listener: event.liar };
    case 'turnedAway':
    case 'offer':
      return { ...event, occasion: event.type, speaker: event.shopper };
    default:
      return undefined;
  }
}

function lineFor({ market, settings, who }: SystemContext<Settings>, cue: Cue, time: number): string | undefined {
  const { goods, brands, money } = market.world;
  const personality = who(cue.speaker)?.personality ?? '';
  const templates = getOwn(settings.personalities, personality)?.[cue.occasion] ?? settings[cue.occasion];
  const nameOf = (id: string): string => who(id)?.label ?? id;
  const blanks: Record<string, string> = {
    speaker: nameOf(cue.speaker),
    listener: nameOf(cue.listener ?? cue.shop ?? ''),
    shop: nameOf(cue.shop ?? ''),
    good: getOwn(goods, cue.good ?? '')?.label ?? cue.good ?? 'goods',
    brand: getOwn(brands?.makes ?? {}, cue.brand ?? '')?.label ?? cue.brand ?? '',
    price: typeof cue.price === 'number' ? inWriting(toCents(cue.price), money.sign) : '',
    story: cue.story ?? '',
    name: cue.name ?? '',
  };
  const drawn = createRandom(market.seed, `speech ${time}`, cue.speaker).int(0, templates.length - 1);
  return templates.length > 0 ? fillBlanks(templates[drawn], blanks) : undefined;
}

/** Puts words to events. A line is drawn from the seed, the time and the speaker alone, so listening changes nothing. */
export const speech: MarketSystem<Settings> = {
  name: SPEECH.name,
  adjust: {
    line(system, line, event): string | undefined {
      const cue = cueFor(event);
      return cue ? lineFor(system, cue, event.time) : line;
    },
  },
};

import { getOwn } from '../../../core/data.js';
import { createRandom } from '../../../core/random.js';
import { byPersonality } from '../../catalog.js';
import type { MarketEvent } from '../../events.js';
import { inWriting, toCents } from '../../money.js';
import type { Simulation } from '../../simulation.js';
import type { System } from '../../system.js';
import type { MarketWorld } from '../../world.js';

type Settings = NonNullable<MarketWorld['speech']>;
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
}

const NEWS = {
  shop: ['faultShop', 'praiseShop'],
  price: ['dear', 'cheap'],
  brand: ['faultBrand', 'praiseBrand'],
} as const;

function cueFor(event: MarketEvent): Cue | undefined {
  switch (event.type) {
    case 'talk': {
      const { kind, topic } = event;
      if (kind !== 'gossip' && kind !== 'criticize') return { ...event, ...topic, occasion: kind };
      return topic ? { ...event, ...topic, occasion: NEWS[topic.about][Number(topic.value > 0)] } : undefined;
    }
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

/** Puts words to events. A line is drawn from the seed, the time and the speaker alone, so listening changes nothing. */
export class Speech implements System {
  readonly name = 'speech';
  private readonly sim: Simulation;
  private readonly voices: readonly Settings[];

  constructor(sim: Simulation, settings: Settings) {
    this.sim = sim;
    this.voices = byPersonality(sim.rules.personalities, settings, settings.personalities);
  }

  lineFor(event: MarketEvent): string | undefined {
    const cue = cueFor(event);
    if (!cue) return undefined;
    const { sim } = this;
    const { world, goods } = sim.rules;
    const templates = this.voices[sim.owner(cue.speaker).personality.index][cue.occasion];
    const nameOf = (id = ''): string => (sim.shops.find(id) ?? sim.shoppers.find(id))?.label ?? id;
    const blanks: Record<string, string> = {
      speaker: nameOf(cue.speaker),
      listener: nameOf(cue.listener ?? cue.shop ?? ''),
      shop: nameOf(cue.shop ?? ''),
      good: goods.find(cue.good ?? '')?.label ?? 'goods',
      brand: getOwn(world.brands?.makes ?? {}, cue.brand ?? '')?.label ?? cue.brand ?? '',
      price: typeof cue.price === 'number' ? inWriting(toCents(cue.price), world.money.sign) : '',
    };
    const drawn = createRandom(sim.seed, `speech ${event.time}`, cue.speaker).int(0, templates.length - 1);
    return templates[drawn]?.replace(/\{(\w*)\}/g, (_, blank: string) => blanks[blank]);
  }
}

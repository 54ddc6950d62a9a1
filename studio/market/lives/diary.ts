// Where each resident has been. A market keeps no past, so it is pieced together from events as the run goes on.
import type { Market, MarketEvent } from 'denizen/market';
import type { MarketSession } from '../lookups.js';

export interface Whereabouts {
  readonly kind: 'home' | 'walking' | 'shop' | 'place';
  /** The id of the shop or the place. */
  readonly id?: string;
  readonly doing?: string | null;
}

/** Hours count from the dawn of day 1, with 24 to a day. */
interface Change extends Whereabouts {
  readonly time: number;
  readonly hours: number;
}

/** Its ends are in hours since that day's dawn. */
export interface Stretch extends Whereabouts {
  readonly from: number;
  readonly to: number;
}

/** Enough for a week or so of one resident's life. */
const MOST_CHANGES = 150;

function whereAfter(event: MarketEvent): (Whereabouts & { readonly shopper: string }) | undefined {
  switch (event.type) {
    case 'walk':
      return { shopper: event.shopper, kind: 'walking' };
    case 'cameHome':
      return { shopper: event.shopper, kind: 'home' };
    case 'queued':
      return { shopper: event.shopper, kind: 'shop', id: event.shop };
    case 'placeReached':
      return { shopper: event.shopper, kind: 'place', id: event.place, doing: event.doing };
    default:
      return undefined;
  }
}

function hoursSoFar(market: Market): number {
  const { day, hour } = market.clock();
  const dawn = market.world.calendar.clock?.dawn ?? 0;
  return 24 * (day - 1) + (((hour ?? dawn) - dawn + 24) % 24);
}

export class Diary {
  private readonly changes = new Map<string, Change[]>();

  constructor(market: Market) {
    for (const id of market.shopperIds()) {
      const { activity, place, doing } = market.pose(id);
      const where: Whereabouts =
        activity === 'lingering' && place
          ? { kind: 'place', id: place, doing }
          : { kind: activity === 'home' ? 'home' : 'walking' };
      if (activity !== 'away') this.add(id, { ...where, time: market.time, hours: hoursSoFar(market) });
    }
  }

  note(market: Market, event: MarketEvent): void {
    const found = whereAfter(event);
    if (found) this.add(found.shopper, { ...found, time: event.time, hours: hoursSoFar(market) });
  }

  forgetAfter(time: number): void {
    for (const changes of this.changes.values())
      changes.length = changes.findLastIndex((each) => each.time <= time) + 1;
  }

  /** One day of a resident's life, as far as the market has come. */
  day(market: Market, id: string, day: number): Stretch[] {
    const dawn = 24 * (day - 1);
    const changes = (this.changes.get(id) ?? []).filter(({ time }) => time <= market.time);
    const now = hoursSoFar(market);
    return changes
      .map((change, i) => ({
        ...change,
        from: Math.max(0, change.hours - dawn),
        to: Math.min(24, (changes[i + 1]?.hours ?? now) - dawn),
      }))
      .filter(({ from, to }) => to > from);
  }

  /** A stretch that is replayed is known already. */
  private add(id: string, change: Change): void {
    const changes = this.changes.get(id) ?? [];
    const last = changes.at(-1);
    this.changes.set(id, changes);
    if (last && change.time < last.time) return;
    if (last?.kind === change.kind && last.id === change.id && last.doing === change.doing) return;
    if (last?.time === change.time) changes.pop();
    if (changes.push(change) > MOST_CHANGES) changes.shift();
  }
}

const diaries = new WeakMap<MarketSession, Diary>();

/** The session's diary, which is kept from the first call on. */
export function diaryOf(session: MarketSession): Diary {
  const known = diaries.get(session);
  if (known) return known;
  const diary = new Diary(session.sim);
  diaries.set(session, diary);
  session.happened.on((event) => diary.note(session.sim, event));
  session.moved.on((how) => how === 'commanded' && diary.forgetAfter(session.sim.time));
  return diary;
}

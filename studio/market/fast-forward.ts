// Getting past the stretches in which nobody is about. They stay on the timeline.
import type { Market } from 'denizen/market';
import { notify } from '../ui/notices.js';
import type { MarketSession } from './lookups.js';
import { openOffer } from './town/offers.js';

const HASTE = 6;
/** A larger town is never empty for long, and asking who is out would cost more. */
const LARGEST_QUIET_TOWN = 200;
/** A bustle is a few people and a share of the rest, up to a crowd. */
const BUSTLE = { few: 4, share: 0.12, crowd: 250 };
const SKIPPING_STEP = 500;
const LONGEST_SKIP = 240_000;

/** Where there is a clock, a skip lands this many hours after the shops open, when people are about. */
const INTO_THE_DAY = 3;

function isTooEarly(market: Market): boolean {
  const [{ hour, phase }, hours] = [market.clock(), market.world.calendar.clock?.hours];
  return (
    hours !== undefined &&
    phase === 'day' &&
    (hour ?? Infinity) < Math.min(hours[0] + INTO_THE_DAY, (hours[0] + hours[1]) / 2)
  );
}

/**
 * Goes by way of the timeline, so that commands given on this day before are given again. Those who haggle with the
 * player meanwhile are refused at once, or they would hold up the queue, unseen, until their patience ran out.
 */
export function runToNextDay(session: MarketSession): void {
  const { timeline } = session;
  const [{ day }, before] = [session.sim, timeline.course];
  const waiting = new Set([openOffer(timeline.recent)?.shop ?? []].flat());
  const stop = session.happened.on((event) => {
    if (event.type === 'offer') waiting.add(event.shop);
    if (event.type === 'offerEnded') waiting.delete(event.shop);
  });
  let refused = 0;
  session.jump(() => {
    while (session.sim.day === day || (session.sim.day === day + 1 && isTooEarly(session.sim))) {
      const isNewGround = (timeline.interventions.at(-1)?.from ?? 0) <= timeline.now;
      for (const shop of isNewGround ? waiting : []) {
        if (!waiting.delete(shop) || session.sim.shop(shop).keeper !== 'player') continue;
        timeline.command({ type: 'answer', shop, answer: 'refuse' });
        refused++;
      }
      timeline.advance(Math.max(1, session.sim.nextEventAt - session.sim.time));
    }
  });
  stop();
  if (refused === 0) return;
  session.steered.emit({ before, label: 'skipping a day' });
  notify(`While the day was skipped, you refused ${refused === 1 ? 'an offer' : `${refused} offers`}.`);
}

/** Shoppers who start with full cupboards stay at home, which would make a dull opening. */
export function skipUntilBusy(session: MarketSession): void {
  const { sim: market, timeline } = session;
  const people = market.shopperIds().length;
  const enough = Math.min(people / 3, BUSTLE.few + BUSTLE.share * people, BUSTLE.crowd);
  session.jump(() => {
    let busiest = { moment: 0, out: 0 };
    while (busiest.out < enough && timeline.now < LONGEST_SKIP) {
      timeline.advance(SKIPPING_STEP);
      const out = market.poses().length;
      if (out > busiest.out) busiest = { moment: timeline.now, out };
    }
    timeline.seek(busiest.moment);
  });
}

/** Daylight with nobody out passes quickly, unless the user is playing a part and needs the time. */
export function haste(market: Market): number {
  if (market.shopperIds().length > LARGEST_QUIET_TOWN || market.clock().phase === 'night') return 1;
  if (market.poses().length > 0 || market.shopIds().some((id) => market.shop(id).keeper === 'player')) return 1;
  return market.shopperIds().some((id) => market.pose(id).activity === 'away') ? 1 : HASTE;
}

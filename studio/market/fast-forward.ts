// Getting past the stretches in which nobody is about. They stay on the timeline.
import type { Market } from 'denizen/market';
import type { MarketSession } from './lookups.js';

const HASTE = 6;
/** A larger town is never empty for long, and asking who is out would cost more. */
const LARGEST_QUIET_TOWN = 200;
/** A bustle is a few people and a share of the rest, up to a crowd. */
const BUSTLE = { few: 4, share: 0.12, crowd: 250 };
const SKIPPING_STEP = 500;
const LONGEST_SKIP = 240_000;

/** Goes by way of the timeline, so that commands given on this day before are given again. */
export function runToNextDay(session: MarketSession): void {
  const { day } = session.sim;
  session.jump(() => {
    while (session.sim.day === day) session.timeline.advance(Math.max(1, session.sim.nextEventAt - session.sim.time));
  });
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

// The lines between people: who is talking to whom, friends and grudges, and the way that a rumor went.
import type { Market, MarketEvent } from 'denizen/market';
import { isShopper } from '../../inspector/subjects/market-names.js';
import type { Focus } from '../focus.js';
import type { ZoomLevel } from './zoom-level.js';

export const TALK_COLORS = {
  chat: '#3fa66a',
  gossip: '#a855d8',
  criticize: '#ef7d22',
  report: '#2f86dd',
  bother: '#e0403a',
  smear: '#7a5548',
};
export const TIE_COLORS = { friend: '#2f9e5b', grudge: '#e0403a' };
export const RUMOR_COLOR = '#b768e6';

/** Lines join chests, this many cells above the feet. */
const CHEST = 0.5;
/** Once two have parted by this many cells, a line between them would only confuse. */
const EARSHOT = 7;
const STRONG_OPINION = 5;
/** Everyone's ties are gathered again after this many milliseconds of the market's time. */
const FRESHNESS = 2000;

interface Tie {
  readonly from: string;
  readonly to: string;
  readonly warmth: number;
}

/** Mere acquaintances are left out. */
function tiesOf(market: Market, from: string): Tie[] {
  const least = market.world.society?.friend ?? 0;
  const ties = Object.entries(market.shopper(from).ties ?? {}).map(([to, warmth]) => ({ from, to, warmth }));
  return ties.filter(({ warmth }) => Math.abs(warmth) >= least);
}

export class SocialLines {
  private readonly focus: Focus;
  private everyone: { of: readonly string[]; time: number; ties: readonly Tie[] } | undefined;

  constructor(focus: Focus) {
    this.focus = focus;
  }

  draw(painting: ZoomLevel, market: Market, lately: readonly MarketEvent[], selected: string | undefined): void {
    const lift = painting.layers.isFar ? 0 : CHEST;
    const join = (from: string, to: string, color: string, alpha: number): void => {
      const [start, end] = [painting.feetOf(market, from), painting.feetOf(market, to)];
      if (start && end)
        painting.links.beam({ x: start.x, y: start.y - lift }, { x: end.x, y: end.y - lift }, color, alpha, 'air');
    };
    const isOnePerson = selected !== undefined && isShopper(market, selected);
    const ties = !this.focus.showsTies ? [] : isOnePerson ? tiesOf(market, selected) : this.allTies(market);
    for (const { from, to, warmth } of ties) join(from, to, warmth > 0 ? TIE_COLORS.friend : TIE_COLORS.grudge, 0.6);
    for (const [believer, { tellers, strength = 1 }] of this.focus.rumor?.beliefs ?? []) {
      const feet = painting.feetOf(market, believer);
      if (feet) painting.links.ring(feet, RUMOR_COLOR, 0.5 + strength / 2);
      if (tellers.length > 0) join(tellers[tellers.length - 1], believer, RUMOR_COLOR, 0.85);
    }
    for (const [holder, opinion] of this.focus.regard ?? []) {
      const feet = painting.feetOf(market, holder);
      const color = opinion > 0 ? TIE_COLORS.friend : TIE_COLORS.grudge;
      if (feet) painting.links.ring(feet, color, Math.min(1, 0.3 + Math.abs(opinion) / STRONG_OPINION));
    }
    for (const event of lately) {
      if (event.type !== 'talk' || painting.layers.isFar) continue;
      const [from, to] = [painting.feetOf(market, event.speaker), painting.feetOf(market, event.listener)];
      if (!from || !to || Math.hypot(from.x - to.x, from.y - to.y) > EARSHOT) continue;
      painting.links.beam(from, to, TALK_COLORS[event.kind], 1, 'ground');
      for (const feet of [from, to]) painting.links.ring(feet, TALK_COLORS[event.kind], 0.9);
    }
  }

  private allTies(market: Market): readonly Tie[] {
    const residents = this.focus.residents(market);
    if (this.everyone?.of !== residents || Math.abs(market.time - this.everyone.time) > FRESHNESS) {
      this.everyone = { of: residents, time: market.time, ties: residents.flatMap((id) => tiesOf(market, id)) };
    }
    return this.everyone.ties;
  }
}

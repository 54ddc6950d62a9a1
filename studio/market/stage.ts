import type { Market, MarketCommand, MarketEvent } from 'denizen/market';
import { marketKind } from '#kinds/market';
import { marketSubject } from '../inspector/subjects/market.js';
import { isShop, isShopper } from '../inspector/subjects/market-names.js';
import { withHostCode } from '../run/host-code.js';
import type { Stage } from '../run/stage.js';
import { flowLogOf } from './chains/flow-log.js';
import { Charts } from './charts.js';
import { haste, skipUntilBusy } from './fast-forward.js';
import { historyOf } from './history.js';
import { diaryOf } from './lives/diary.js';
import { Lives, viewsOfLives } from './lives/lives.js';
import { describe } from './log-text.js';
import { hourName } from './lookups.js';
import { Roster } from './roster.js';
import { Scene } from './scene.js';
import { thumbnail } from './thumbnail.js';
import { Gossip } from './town/gossip.js';
import { Play } from './town/play.js';

/** A tick is a millisecond of the market's time. */
export const stage: Stage<Market, MarketCommand, MarketEvent> = {
  ...withHostCode(marketKind),
  advance: (market, ticks) => {
    market.advance(ticks / 1000);
    return ticks;
  },
  command: (market, command) => {
    market.command(command);
    return 0;
  },
  isLull: (market) => market.clock().phase === 'night',
  has: (market, id) => isShopper(market, id) || isShop(market, id),
  subject: marketSubject,
  begin: (session, isFromSave) => {
    historyOf(session);
    if (session.sim.world.routines) diaryOf(session);
    if (session.sim.world.work) flowLogOf(session);
    if (session.playing && !isFromSave) skipUntilBusy(session);
  },
  haste,
  ticksPerSecond: 1000,
  speeds: [0.25, 0.5, 1, 2, 4, 16, 64, 256],
  stepTicks: 1000,
  ticksToNextEvent: (market) => Math.max(1, market.nextEventAt - market.time),
  momentName: (market) => {
    const { day, hour, phase } = market.clock();
    return `Day ${day}, ${hour === null ? (phase === 'day' ? 'daytime' : 'night') : hourName(hour)}`;
  },
  describe,
  Scene,
  Roster,
  panels: (market) => [
    { name: 'Charts', View: Charts },
    ...(viewsOfLives(market).length > 0 ? [{ name: 'Lives', View: Lives, takesSelection: true }] : []),
    ...(market.world.society || market.world.gossip ? [{ name: 'Gossip', View: Gossip, takesSelection: true }] : []),
    { name: 'Play', View: Play, takesSelection: true },
  ],
  thumbnail,
};

import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { goodName, nameOf } from '../inspector/subjects/market-names.js';
import { useChanges } from '../run/signal.js';
import { Swatch } from '../ui/controls.js';
import { Icon } from '../ui/icons.js';
import { focusOf } from './focus.js';
import { hourName, looksOf, type MarketProps, shopColor } from './lookups.js';

function Calendar({ market }: { readonly market: Market }): JSX.Element {
  const { day, weekday, phase, hour, shut } = market.clock();
  const [opening = 0] = market.world.calendar.clock?.hours ?? [];
  const shops = shut
    ? 'shops shut'
    : phase === 'day' && hour !== null && hour < opening && `opens ${hourName(opening)}`;
  const detail = [weekday, hour !== null && hourName(hour), shops].filter(Boolean).join(' · ');
  return (
    <div class={`card calendar ${phase}`}>
      <Icon name={phase === 'day' ? 'sun' : 'moon'} />
      <b>Day {day}</b>
      <small class="clip">{detail}</small>
    </div>
  );
}

const EFFECTS = { yields: 'yield', costs: 'cost', supply: 'supply', demand: 'demand' } as const;

/** The seasons and mishaps that are under way, with what each does. Those that come by the calendar are first. */
function Happenings({ market }: { readonly market: Market }): JSX.Element | null {
  const specs = (market.clock().happenings ?? []).flatMap((id) => {
    const spec = market.world.happenings?.[id];
    return spec ? { id, ...spec } : [];
  });
  specs.sort((a, b) => Number(a.from === undefined) - Number(b.from === undefined));
  if (specs.length === 0) return null;
  const effects = specs.flatMap((spec) =>
    Object.entries(EFFECTS).flatMap(([key, word]) =>
      Object.entries(spec[key as keyof typeof EFFECTS]).map(
        ([good, factor]) => `${goodName(market, good)} ${word} ×${factor}`,
      ),
    ),
  );
  const names = specs.map(({ id, label }) => label ?? id).join(' · ');
  return (
    <div class="card happening" title={[names, ...effects].join('\n')}>
      <b class="clip">{names}</b>
      {effects.length > 0 && <small class="clip">{effects.join(', ')}</small>}
    </div>
  );
}

/** The day and each shop's cash, always in view. */
export function Hud({ session }: MarketProps): JSX.Element {
  const focus = focusOf(session);
  useChanges(session);
  useChanges(focus);
  const { sim: market } = session;
  return (
    <section class="hud" aria-label="Day and cash">
      <div class="almanac">
        <Calendar market={market} />
        <Happenings market={market} />
      </div>
      <div class="tills">
        {focus.shops(market).map((id) => {
          const { cash, closedOn, replaced } = market.shop(id);
          if (replaced) return null;
          return (
            <button
              key={id}
              type="button"
              class="card till"
              aria-pressed={id === session.selected}
              onClick={() => session.select(id)}
            >
              <Swatch color={shopColor(market, id)} />
              <small class="clip">{nameOf(market, id)}</small>
              <b class={`clip ${closedOn !== null || cash < 0 ? 'bad' : ''}`}>
                {looksOf(market).money(cash)} {closedOn !== null && <small>closed</small>}
              </b>
            </button>
          );
        })}
      </div>
    </section>
  );
}

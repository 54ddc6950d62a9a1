import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { nameOf } from '../../inspector/subjects/market-names.js';
import { Swatch } from '../../ui/controls.js';
import { focusOf } from '../focus.js';
import { hourName, type MarketProps, shoppersByName } from '../lookups.js';
import { diaryOf, type Stretch } from './diary.js';
import { placeColor, placeName } from './places.js';

const DAYS_SHOWN = 5;
const MOST_LISTED = 80;
const TICKS = [0, 6, 12, 18];

const clockAt = (market: Market, hours: number): string =>
  hourName(((market.world.calendar.clock?.dawn ?? 0) + hours) % 24);

function colorOf(market: Market, { kind, id }: Stretch): string {
  return id === undefined ? (kind === 'home' ? 'var(--line)' : 'var(--dim)') : placeColor(market, id);
}

function wordsFor(market: Market, { kind, id, doing }: Stretch): string {
  if (id === undefined) return kind === 'home' ? 'at home' : 'about town';
  return `${kind === 'shop' ? 'shopping' : (doing ?? '')} at ${placeName(market, id)}`.trim();
}

function Strip({
  market,
  stretches,
}: {
  readonly market: Market;
  readonly stretches: readonly Stretch[];
}): JSX.Element {
  return (
    <span class="strip">
      {stretches.map((stretch) => (
        <i
          key={stretch.from}
          title={`${clockAt(market, stretch.from)} ${wordsFor(market, stretch)}`}
          style={{
            left: `${stretch.from / 0.24}%`,
            width: `${(stretch.to - stretch.from) / 0.24}%`,
            background: colorOf(market, stretch),
          }}
        />
      ))}
    </span>
  );
}

function Hours({ market }: { readonly market: Market }): JSX.Element {
  return (
    <p class="day-row hours dim">
      <span />
      <span>
        {TICKS.map((hours) => (
          <span key={hours}>{clockAt(market, hours)}</span>
        ))}
      </span>
    </p>
  );
}

/** One resident's last few days, and today hour by hour. */
export function OwnDays({ session, id }: MarketProps & { readonly id: string }): JSX.Element {
  const { sim: market } = session;
  const [diary, today] = [diaryOf(session), market.clock().day];
  const days = Array.from({ length: Math.min(DAYS_SHOWN, today) }, (_, i) => today - i).reverse();
  const stays = diary.day(market, id, today).filter(({ kind }) => kind !== 'walking');
  return (
    <>
      <section aria-label="Days">
        <Hours market={market} />
        {days.map((day) => (
          <p key={day} class="day-row">
            <span>{day === today ? 'Today' : `Day ${day}`}</span>
            <Strip market={market} stretches={diary.day(market, id, day)} />
          </p>
        ))}
      </section>
      <ol aria-label="Today">
        {stays.map((stretch) => (
          <li key={stretch.from} class="row">
            <span class="dim">{clockAt(market, stretch.from)}</span>
            <Swatch color={colorOf(market, stretch)} />
            <span class="clip">{wordsFor(market, stretch)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Today so far, for everyone. */
export function AllDays({ session }: MarketProps): JSX.Element {
  const { sim: market } = session;
  const near = new Set(focusOf(session).residents(market));
  const [diary, today] = [diaryOf(session), market.clock().day];
  const rows = shoppersByName(market)
    .filter((id) => near.has(id))
    .slice(0, MOST_LISTED)
    .map((id) => ({ id, stretches: diary.day(market, id, today) }));
  const visited = new Set(rows.flatMap(({ stretches }) => stretches.flatMap(({ id }) => id ?? [])));
  return (
    <>
      <section aria-label="Days">
        <Hours market={market} />
        {rows.map(({ id, stretches }) => (
          <button key={id} type="button" class="day-row" onClick={() => session.select(id)}>
            <span class="clip">{nameOf(market, id)}</span>
            <Strip market={market} stretches={stretches} />
          </button>
        ))}
      </section>
      <p class="legend dim">
        {[...visited].sort().map((id) => (
          <span key={id}>
            <Swatch color={placeColor(market, id)} /> {placeName(market, id)}
          </span>
        ))}
      </p>
    </>
  );
}

import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { inPlainWords, nameOf } from '../../inspector/subjects/market-names.js';
import { useChanges } from '../../run/signal.js';
import { Button, Swatch } from '../../ui/controls.js';
import { Icon } from '../../ui/icons.js';
import { focusOf } from '../focus.js';
import { type MarketProps, readingMoment } from '../lookups.js';
import { Face } from '../pictures.js';
import { RUMOR_COLOR, TALK_COLORS, TIE_COLORS } from '../scene/social-lines.js';
import { playerIn } from './player.js';
import { byPoint, claimOf, type Rumor, rumorsAmong, type Spread, spreadOf, type Teller } from './rumors.js';

const MOST_LISTED = 30;

function Claim({ market, rumor }: { readonly market: Market; readonly rumor: Rumor }): JSX.Element {
  const [claim, story] = useMemo(
    () => [claimOf(market, rumor.belief), inPlainWords(market, rumor.belief.story)],
    [market, rumor.id, rumor.belief.story],
  );
  return (
    <span class="grow claim">
      {claim} {rumor.belief.lie && <span class="lie">a lie</span>}
      <small class="dim">
        Day {rumor.belief.day}: {story}
      </small>
    </span>
  );
}

export function Tellers({
  session,
  rumor,
  tellers,
}: MarketProps & { readonly rumor: Spread; readonly tellers: readonly Teller[] }): JSX.Element {
  const { sim: market } = session;
  return (
    <ul class="tellers">
      {tellers.map(({ id, told }) => {
        const strength = rumor.beliefs.get(id)?.strength;
        return (
          <li key={id}>
            <button type="button" class="pick" onClick={() => session.select(id)}>
              <Face market={market} id={id} />
              <span class="grow clip">{nameOf(market, id)}</span>
              {strength !== undefined && <Gauge share={strength} label={`${Math.round(strength * 100)}% sure`} />}
            </button>
            {told.length > 0 && <Tellers session={session} rumor={rumor} tellers={told} />}
          </li>
        );
      })}
    </ul>
  );
}

export function Gauge({ share, label }: { readonly share: number; readonly label: string }): JSX.Element {
  return (
    <span class="gauge dim">
      {label}
      <i style={{ '--share': `${100 * share}%`, color: RUMOR_COLOR }} />
    </span>
  );
}

function Legend({ colors }: { readonly colors: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <p class="legend dim">
      {Object.entries(colors).map(([name, color]) => (
        <span key={name}>
          <Swatch color={color} /> {name}
        </span>
      ))}
    </p>
  );
}

/** The rumors that are going round, and the way that one of them spread. */
export function Gossip({ session }: MarketProps): JSX.Element {
  const focus = focusOf(session);
  useChanges(session);
  useChanges(focus);
  const { sim: market, timeline } = session;
  const [followed, setFollowed] = useState<Rumor | undefined>(undefined);
  const [listed, setListed] = useState(MOST_LISTED);
  const residents = focus.residents(market);
  const moment = readingMoment(session);
  const rumors = useMemo(() => rumorsAmong(market, residents), [market, residents, moment, timeline.interventions]);
  const current = rumors.find(({ id }) => id === followed?.id);
  useLayoutEffect(() => {
    focus.set({ rumor: current });
    return () => focus.set({ rumor: undefined });
  }, [current]);

  if (followed) {
    return (
      <>
        <button type="button" class="back" onClick={() => setFollowed(undefined)}>
          <Icon name="left" />
          All rumors
        </button>
        <div class="sheet">
          <Claim market={market} rumor={followed} />
          <section class="stack">
            <h3>Who told whom</h3>
            {current ? (
              <Tellers session={session} rumor={current} tellers={spreadOf(current)} />
            ) : (
              <p class="dim">Nobody is repeating it at this moment.</p>
            )}
          </section>
        </div>
      </>
    );
  }
  const points = byPoint(rumors, playerIn(market));
  const button = (rumor: Rumor): JSX.Element => (
    <button key={rumor.id} type="button" class="pick" onClick={() => setFollowed(rumor)}>
      <Claim market={market} rumor={rumor} />
      <Gauge
        share={rumor.beliefs.size / rumors[0].beliefs.size}
        label={`${rumor.beliefs.size} ${rumor.beliefs.size === 1 ? 'believes' : 'believe'}`}
      />
    </button>
  );
  return (
    <div class="sheet">
      {' '}
      <section class="stack">
        {' '}
        <h3>Lines in the scene</h3>
        <Legend colors={TALK_COLORS} />
        <label class="row">
          <input
            type="checkbox"
            checked={focus.showsTies}
            onChange={() => focus.set({ showsTies: !focus.showsTies })}
          />
          Show ties
          <Legend colors={TIE_COLORS} />
        </label>
      </section>
      <section class="stack">
        <h3>Rumors{residents.length < market.shopperIds().length && ' in the middle of the view'}</h3>
        {rumors.length === 0 && <p class="dim">No rumor is going round yet.</p>}
        <ul class="flush" aria-label="Rumors">
          {points.slice(0, listed).map(([first, ...others]) => (
            <li key={first.id}>
              {button(first)}
              {others.length > 0 && (
                <details>
                  <summary class="dim">{others.length} more like it</summary>
                  {others.map(button)}
                </details>
              )}
            </li>
          ))}
        </ul>
        {points.length > listed && (
          <Button onClick={() => setListed(listed + MOST_LISTED)}>Show more of the {points.length}</Button>
        )}
      </section>
    </div>
  );
}

import type { Why } from 'denizen';
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatNumber } from '../../inspector/format-number.js';
import { inPlainWords, nameOf } from '../../inspector/subjects/market-names.js';
import { focusOf } from '../focus.js';
import { type MarketProps, readingMoment } from '../lookups.js';
import { Face } from '../pictures.js';

const MOST_LISTED = 30;
/** A bar is full at this opinion. */
const FULL_BAR = 10;
const SLIGHTEST = 0.05;

interface Held {
  readonly holder: string;
  readonly of: string;
  readonly value: number;
}

function opinionsAmong(market: Market, holders: readonly string[]): Held[] {
  return holders
    .flatMap((holder) => Object.entries(market.opinions(holder)).map(([of, value]) => ({ holder, of, value })))
    .filter(({ value }) => Math.abs(value) >= SLIGHTEST)
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
}

function Reasons({ market, reasons }: { readonly market: Market; readonly reasons: readonly Why[] }): JSX.Element {
  return (
    <ul class="trace">
      {reasons.map(({ headline, because }, i) => (
        <li key={i}>
          {inPlainWords(market, headline)}
          {because.length > 0 && <Reasons market={market} reasons={because} />}
        </li>
      ))}
    </ul>
  );
}

interface ListProps {
  readonly market: Market;
  readonly title: string;
  readonly opinions: readonly Held[];
  /** Whose face and name a row shows. With `both`, the holder's comes first. */
  readonly shows: 'holder' | 'of' | 'both';
}

function OpinionList({ market, title, opinions, shows }: ListProps): JSX.Element {
  const [opened, setOpened] = useState('');
  return (
    <section class="stack">
      <h3>{title}</h3>
      {opinions.length === 0 && <p class="dim">Nobody yet.</p>}
      <ul class="flush" aria-label={title}>
        {opinions.slice(0, MOST_LISTED).map(({ holder, of, value }) => {
          const [key, first] = [JSON.stringify([holder, of]), shows === 'of' ? of : holder];
          return (
            <li key={key}>
              <button
                type="button"
                class="pick"
                aria-expanded={opened === key}
                onClick={() => setOpened(opened === key ? '' : key)}
              >
                <Face market={market} id={first} />
                <span class="grow clip">
                  {nameOf(market, first)}
                  {shows === 'both' && ` of ${nameOf(market, of)}`}
                </span>
                <span class={`gauge ${value < 0 ? 'bad' : 'liking'}`}>
                  {formatNumber(Math.round(10 * value) / 10)}
                  <i style={{ '--share': `${(100 * Math.abs(value)) / FULL_BAR}%` }} />
                </span>
              </button>
              {opened === key && <Reasons market={market} reasons={market.explainOpinion(holder, of).because} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Who thinks what of whom. The scene rings everyone by what they think of the one who is selected. */
export function Opinions({ session, id }: MarketProps & { readonly id: string | undefined }): JSX.Element {
  const { sim: market, timeline } = session;
  const focus = focusOf(session);
  const [residents, shops] = [focus.residents(market), focus.keepers(market)];
  const all = useMemo(() => {
    const ownKeepers = shops.filter((shop) => market.world.shops[shop]?.keptBy === undefined);
    return opinionsAmong(market, [...new Set([...residents, ...ownKeepers, ...(id === undefined ? [] : [id])])]);
  }, [market, residents, shops, id, readingMoment(session), timeline.interventions]);
  const ofSelected = useMemo(() => all.filter(({ of }) => of === id), [all]);
  useLayoutEffect(() => {
    focus.set({ regard: new Map(ofSelected.map(({ holder, value }) => [holder, value])) });
    return () => focus.set({ regard: undefined });
  }, [ofSelected]);
  if (id === undefined) {
    return (
      <>
        <OpinionList
          market={market}
          title="Worst opinions"
          opinions={all.filter(({ value }) => value < 0).slice(0, 10)}
          shows="both"
        />
        <OpinionList
          market={market}
          title="Best opinions"
          opinions={all.filter(({ value }) => value > 0).slice(0, 10)}
          shows="both"
        />
      </>
    );
  }
  const name = nameOf(market, id);
  return (
    <>
      <OpinionList market={market} title={`What others think of ${name}`} opinions={ofSelected} shows="holder" />
      <OpinionList
        market={market}
        title={`What ${name} thinks of others`}
        opinions={all.filter(({ holder }) => holder === id)}
        shows="of"
      />
    </>
  );
}

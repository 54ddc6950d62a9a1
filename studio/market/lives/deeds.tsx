import type { DeedDetails, Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isShop, nameOf } from '../../inspector/subjects/market-names.js';
import { Button, Select } from '../../ui/controls.js';
import { Icon } from '../../ui/icons.js';
import { focusOf } from '../focus.js';
import { countIn } from '../looks.js';
import { type MarketProps, optionsFor, readingMoment } from '../lookups.js';
import { Face } from '../pictures.js';
import { Gauge, Tellers } from '../town/gossip.js';
import { joinAsPlayer, playerIn } from '../town/player.js';
import { type Spread, spreadOf } from '../town/rumors.js';

const MOST_LISTED = 20;

function spreadOfDeed({ knownTo }: DeedDetails): Spread {
  return { beliefs: new Map(knownTo.map(({ id, tellers }) => [id, { tellers }])) };
}

/** The world's own kinds, and then two that every world has. */
function kindsIn({ world }: Market): { value: string; name: string }[] {
  const kinds = world.deeds?.kinds ?? {};
  const ids = [...new Set([...Object.keys(kinds), 'favor', 'nuisance'])].filter((id) => id !== 'death');
  return ids.map((value) => ({ value, name: (Object.hasOwn(kinds, value) && kinds[value].label) || value }));
}

interface DoingProps extends MarketProps {
  readonly id: string | undefined;
  readonly onDone: (deed: number) => void;
}

/** The deed is done where its victim is. */
function DoDeed({ session, id, onDone }: DoingProps): JSX.Element | null {
  const { sim: market } = session;
  const focus = focusOf(session);
  const kinds = kindsIn(market);
  const [kind, setKind] = useState(kinds[0].value);
  const [wasUnseen, setWasUnseen] = useState(false);
  const others = [...new Set([...focus.residents(market), ...focus.keepers(market), id ?? []].flat())].filter(
    (each) => each !== playerIn(market),
  );
  const options = optionsFor(market, others).sort((a, b) => a.name.localeCompare(b.name));
  const against = others.find((each) => each === id) ?? market.poses().at(0)?.id ?? options.at(0)?.value;
  if (against === undefined) return null;
  const act = (): void => {
    const by = joinAsPlayer(session);
    const { x, y } = isShop(market, against) ? market.shop(against).stall.places[0] : market.pose(against);
    const before = market.deeds().at(-1)?.id;
    if (by === undefined || !session.command({ type: 'deed', kind, by, against, at: { x, y } })) return;
    const done = session.sim.deeds().at(-1)?.id;
    setWasUnseen(done === before);
    if (done !== undefined && done !== before) onDone(done);
  };
  return (
    <section class="stack">
      <h3>Do a deed</h3>
      <div class="row fill">
        <Select label="Deed" options={kinds} value={kind} onChange={setKind} />
        to
        <Select label="Done to" options={options} value={against} onChange={(each) => session.select(each)} />
        <Button primary onClick={act}>
          Do it
        </Button>
      </div>
      <p class="dim">{wasUnseen ? 'Nobody saw that, so nobody will ever know.' : 'It is done where they are now.'}</p>
    </section>
  );
}

function Requests({ session }: MarketProps): JSX.Element | null {
  const { sim: market } = session;
  const [requests, shopper] = [market.requests(), playerIn(market)];
  if (requests.length === 0) return null;
  const stock = shopper === undefined ? {} : market.shopper(shopper).stock;
  return (
    <section class="stack">
      <h3>Requests</h3>
      <ul class="stack" aria-label="Requests">
        {requests.map(({ id: request, shopper: asker, good, text }) => (
          <li key={request} class="row">
            <Face market={market} id={asker} />
            <span class="grow">
              {nameOf(market, asker)}: <q>{text}</q>
            </span>
            <Button
              disabled={countIn(stock, good) === 0}
              title={countIn(stock, good) === 0 ? 'Buy one first, under Play.' : undefined}
              onClick={() => shopper !== undefined && session.command({ type: 'fulfill', shopper, request })}
            >
              Give
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Heading({ deed }: { readonly deed: DeedDetails }): JSX.Element {
  const seen = deed.knownTo.filter(({ tellers }) => tellers.length === 0).length;
  return (
    <span class="grow claim">
      {deed.text}
      <small class="dim">
        Day {deed.day}: {seen} saw it, and {deed.knownTo.length - seen} have heard
      </small>
    </span>
  );
}

/** The user does a deed, and follows it or any other as it spreads. */
export function Deeds({ session, id }: MarketProps & { readonly id: string | undefined }): JSX.Element {
  const { sim: market, timeline } = session;
  const focus = focusOf(session);
  const [followedId, follow] = useState<number | undefined>(undefined);
  const deeds = useMemo(() => market.deeds(), [market, readingMoment(session), timeline.interventions]);
  const followed = deeds.find((deed) => deed.id === followedId);
  const spread = useMemo(() => followed && spreadOfDeed(followed), [followed]);
  useLayoutEffect(() => {
    focus.set({ rumor: spread });
    return () => focus.set({ rumor: undefined });
  }, [spread]);

  if (followed && spread) {
    return (
      <section class="stack">
        <button type="button" class="back flush" onClick={() => follow(undefined)}>
          <Icon name="left" />
          All deeds
        </button>
        <Heading deed={followed} />
        <h3>Who told whom</h3>
        <Tellers session={session} rumor={spread} tellers={spreadOf(spread)} />
      </section>
    );
  }
  const fame = ({ opinion, knownTo }: DeedDetails): number => (Math.abs(opinion) || 1) * knownTo.length;
  const listed = deeds.toSorted((a, b) => fame(b) - fame(a)).slice(0, MOST_LISTED);
  return (
    <>
      {market.world.deeds && <DoDeed session={session} id={id} onDone={follow} />}
      <Requests session={session} />
      <section class="stack">
        <h3>Deeds</h3>
        {deeds.length === 0 && <p class="dim">No deed is remembered.</p>}
        <ul class="flush" aria-label="Deeds">
          {listed.map((deed) => (
            <li key={deed.id}>
              <button type="button" class="pick" onClick={() => follow(deed.id)}>
                <Heading deed={deed} />
                <Gauge share={deed.knownTo.length / market.shopperIds().length} label={`${deed.knownTo.length} know`} />
              </button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

import './town.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isShop } from '../../inspector/subjects/market-names.js';
import { useChanges } from '../../run/signal.js';
import { Button, Segmented, Select } from '../../ui/controls.js';
import { focusOf } from '../focus.js';
import { looksOf, type MarketProps, optionsFor } from '../lookups.js';
import { playersShops } from './books.js';
import { Customer } from './customer.js';
import { Keeper } from './keeper.js';

const ROLES = ['Customer', 'Keeper', 'Fate'] as const;
const [SHORTAGE_DAYS, FESTIVAL_DAYS] = [7, 2];

/** What the user last chose, which outlasts a look at another tab. */
let lastChoice: { role: (typeof ROLES)[number]; shop?: string } = { role: 'Customer' };

function Fate({ session }: MarketProps): JSX.Element {
  const { goods } = looksOf(session.sim);
  const [good, setGood] = useState(goods.at(-1)?.id ?? '');
  return (
    <>
      <section class="stack">
        <h3>Shortage</h3>
        <p class="dim">For {SHORTAGE_DAYS} days, shops get less of a good and pay more for it.</p>
        <div class="row fill">
          <Select
            label="Scarce good"
            options={goods.map(({ id, name }) => ({ value: id, name }))}
            value={good}
            onChange={setGood}
          />
          <Button onClick={() => session.command({ type: 'shortage', good, days: SHORTAGE_DAYS })}>
            Cause a shortage
          </Button>
        </div>
      </section>
      <section class="stack">
        <h3>Festival</h3>
        <p class="dim">For {FESTIVAL_DAYS} days, people want more.</p>
        <Button onClick={() => session.command({ type: 'festival', days: FESTIVAL_DAYS })}>Hold a festival</Button>
      </section>
    </>
  );
}

/** The user's part in the town. A click on a stall goes to that shop. */
export function Play({ session }: MarketProps): JSX.Element {
  const focus = focusOf(session);
  useChanges(session);
  useChanges(focus);
  const { sim: market, selected } = session;
  const [{ role, shop: wanted }, setChoice] = useState(lastChoice);
  const choose = (change: Partial<typeof lastChoice>): void => {
    lastChoice = { ...lastChoice, ...change };
    setChoice(lastChoice);
  };
  useLayoutEffect(() => {
    if (selected !== undefined && isShop(market, selected)) choose({ shop: selected });
  }, [selected]);
  const own = playersShops(session);
  const shops = [
    ...new Set([...(market.world.work ? focus.keepers(market) : focus.shops(market)), ...own, wanted ?? '']),
  ].filter((id) => isShop(market, id) && !market.shop(id).replaced);
  const shop = shops.find((id) => id === wanted) ?? shops.find((id) => own.includes(id)) ?? shops.at(0);
  return (
    <div class="sheet play">
      <div class="stack">
        <Segmented
          label="Your part"
          options={ROLES.map((name) => ({ name, value: name }))}
          value={role}
          onChange={(value) => choose({ role: value })}
        />
        {role !== 'Fate' && shop !== undefined && (
          <Select
            label="Shop"
            options={optionsFor(market, shops)}
            value={shop}
            onChange={(id) => choose({ shop: id })}
          />
        )}
      </div>
      {role === 'Fate' && <Fate session={session} />}
      {role === 'Customer' && shop !== undefined && <Customer session={session} shop={shop} />}
      {role === 'Keeper' && shop !== undefined && <Keeper session={session} shop={shop} />}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../inspector/subjects/market-names.js';
import { useChanges } from '../run/signal.js';
import { Chart, type Series } from '../ui/chart.js';
import { Select } from '../ui/controls.js';
import { focusOf } from './focus.js';
import { type DayRecord, historyOf, type ShopRecord } from './history.js';
import { countIn } from './looks.js';
import { looksOf, type MarketProps, shopColor } from './lookups.js';
import { Brands } from './town/brands.js';

/** Shares are of this many days, which evens out the week. */
const SHARE_DAYS = 7;

/** For each day, each shop's percentage of the items that all of them sold in the last week. */
function sharesOfSales(records: readonly DayRecord[], shops: readonly string[]): Map<string, number>[] {
  const soldBy = (id: string, record: DayRecord): number => record.shops.get(id)?.sales ?? 0;
  return records.map((record) => {
    const before = records.findLast(({ day }) => day <= record.day - SHARE_DAYS) ?? records[0];
    const sold = shops.map((id) => soldBy(id, record) - soldBy(id, before));
    const total = sold.reduce((sum, count) => sum + count, 0);
    return new Map(total > 0 ? shops.map((id, i) => [id, (100 * sold[i]) / total]) : []);
  });
}

const percent = (value: number): string => `${Math.round(value)}%`;

export function Charts({ session }: MarketProps): JSX.Element {
  const focus = focusOf(session);
  useChanges(session);
  useChanges(focus);
  const { sim: market } = session;
  const looks = looksOf(market);
  const staple = market.world.work && Object.values(market.world.needs).find(({ meal }) => meal)?.uses;
  const [good, setGood] = useState((looks.goods.find(({ id }) => id === staple) ?? looks.goods.at(-1))?.id);
  const records = historyOf(session).upTo(market.day);
  const days = records.map(({ day }) => day);
  const shops = focus.shops(market);
  const byShop = (
    value: (shop: ShopRecord, id: string, i: number) => number | null | undefined,
    ids = shops,
  ): Series[] =>
    ids.map((id) => ({
      name: nameOf(market, id),
      color: shopColor(market, id),
      values: records.map((record, i) => {
        const shop = record.shops.get(id);
        return (shop && value(shop, id, i)) ?? null;
      }),
    }));
  const sellsIt = (id: string): boolean => Object.hasOwn(market.shop(id).prices, good ?? '');
  const sellers = market.world.work ? focus.keepers(market).filter(sellsIt) : shops;
  const sales = sharesOfSales(records, shops);
  const money = (amount: number): string => looks.money(amount);
  return (
    <div class="sheet">
      {shops.length < market.shopIds().length && <p class="dim">The shops nearest the middle of the view.</p>}
      <Chart title="Cash" days={days} series={byShop(({ cash }) => cash)} format={money} />
      <Chart
        title="Share of the week's sales"
        days={days}
        series={byShop((_, id, i) => sales[i].get(id))}
        format={percent}
      />
      <Chart
        title="Mean relationship"
        days={days}
        series={byShop(({ relationship }) => relationship)}
        format={(value) => String(Number(value.toFixed(1)))}
      />
      {good !== undefined && (
        <Chart
          title="Price"
          days={days}
          series={byShop(({ prices, isOpen }) => (isOpen && countIn(prices, good)) || null, sellers)}
          format={money}
        >
          <Select
            label="Good"
            options={looks.goods.map(({ id, name }) => ({ value: id, name }))}
            value={good}
            onChange={setGood}
          />
        </Chart>
      )}
      {good !== undefined && <Brands market={market} records={records} shops={shops} good={good} />}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import { Chart, type Series } from '../ui/chart.js';
import { Select } from '../ui/controls.js';
import { looksOf, type MarketProps, nameOf, shopsInOrder } from './cast.js';
import { type DayRecord, ledgerOf, type ShopRecord } from './ledger.js';
import { countIn } from './looks.js';

const SHOPS_AT_ONCE = 6;
/** Shares are of this many days, which evens out the week. */
const SHARE_DAYS = 7;

/** Each name's percentage of what was sold in the last days, from counts since the start. */
export function shares(
  records: readonly DayRecord[],
  sold: (record: DayRecord) => ReadonlyMap<string, number>,
): Map<string, number>[] {
  const totals = records.map(sold);
  return records.map(({ day }, i) => {
    const before =
      totals[
        Math.max(
          0,
          records.findLastIndex((record) => record.day <= day - SHARE_DAYS),
        )
      ];
    const lately = [...totals[i]].map(([name, count]) => [name, count - (before.get(name) ?? 0)] as const);
    const sum = lately.reduce((total, [, count]) => total + count, 0);
    return new Map(sum > 0 ? lately.map(([name, count]) => [name, (100 * count) / sum]) : []);
  });
}

const percent = (value: number): string => `${Math.round(value)}%`;

export function Charts({ session }: MarketProps): JSX.Element {
  useChanges(session);
  const { sim: market } = session;
  const looks = looksOf(market);
  const [first, setFirst] = useState(0);
  const [good, setGood] = useState(looks.goods.at(-1)?.id);
  const records = ledgerOf(session).upTo(market.day);
  const days = records.map(({ day }) => day);
  const ids = shopsInOrder(market);
  const pages = ids.flatMap((id, i) =>
    i % SHOPS_AT_ONCE ? [] : { value: i, name: `${id} to ${ids[Math.min(ids.length, i + SHOPS_AT_ONCE) - 1]}` },
  );
  const byShop = (value: (shop: ShopRecord, id: string, i: number) => number | null | undefined): Series[] =>
    ids.slice(first, first + SHOPS_AT_ONCE).map((id) => ({
      name: nameOf(market, id),
      color: looks.shopColor(id),
      values: records.map(({ shops }, i) =>
        shops.has(id) ? (value(shops.get(id) as ShopRecord, id, i) ?? null) : null,
      ),
    }));
  const sales = shares(records, ({ shops }) => new Map([...shops].map(([id, shop]) => [id, shop.sales])));
  const money = (amount: number): string => looks.money(amount);
  return (
    <div class="sheet">
      {pages.length > 1 && <Select label="Shops" options={pages} value={first} onChange={setFirst} />}
      <Chart title="Cash" days={days} series={byShop(({ cash }) => Math.round(cash))} format={money} />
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
        format={(value) => value.toFixed(1)}
      />
      {good !== undefined && (
        <Chart
          title="Price"
          days={days}
          series={byShop(({ prices, isOpen }) => (isOpen && countIn(prices, good)) || null)}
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
    </div>
  );
}

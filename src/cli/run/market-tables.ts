// The closing tables of a market's run.
import { formatNumber } from '../../core/why.js';
import type { MarketSummary, ShopperSummary } from '../../market/index.js';
import { table } from '../table.js';
import { plural } from '../terminal.js';

const MOST_ROWS = 24;
const MOST_COLUMNS = 6;

const money = (amount: number): string =>
  amount.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function groupBy(
  shoppers: readonly ShopperSummary[],
  keyOf: (shopper: ShopperSummary) => string,
): Map<string, ShopperSummary[]> {
  const groups = new Map<string, ShopperSummary[]>();
  for (const shopper of shoppers) {
    const group = groups.get(keyOf(shopper)) ?? [];
    groups.set(keyOf(shopper), group);
    group.push(shopper);
  }
  return groups;
}

const byPreferredShop = (shoppers: readonly ShopperSummary[]): Map<string, ShopperSummary[]> =>
  groupBy(shoppers, ({ preferredShop }) => preferredShop ?? '');

function shopTable({ shops, shoppers }: MarketSummary): string[] {
  const fans = byPreferredShop(shoppers);
  const shown = shops.toSorted((a, b) => b.profit - a.profit).slice(0, MOST_ROWS);
  const rows = shown.map(({ id, cash, profit, margin, sales, closedOn }) => [
    id,
    money(cash),
    money(profit),
    `${formatNumber(margin)}%`,
    sales.toLocaleString('en-US'),
    (fans.get(id)?.length ?? 0).toLocaleString('en-US'),
    closedOn === null ? 'open' : closedOn === 0 ? 'never opened' : `closed on day ${closedOn}`,
  ]);
  const rest =
    shops.length > shown.length ? [`  and ${plural(shops.length - shown.length, 'less profitable shop')}`] : [];
  return [...table(['shop', 'cash', 'profit', 'margin', 'sold', 'preferred by', ''], rows), ...rest];
}

function shopperTable({ shops, shoppers }: MarketSummary): string[] {
  const columns = shops.length <= MOST_COLUMNS ? shops.map(({ id }) => id) : [];
  const rows = shoppers.map(({ id, personality, cash, preferredShop, relationships }) => [
    id,
    personality,
    money(cash),
    preferredShop ?? 'none',
    ...columns.map((shop) => (Object.hasOwn(relationships, shop) ? formatNumber(relationships[shop]) : '')),
  ]);
  return table(['shopper', 'personality', 'cash', 'prefers', ...columns.map((shop) => `likes ${shop}`)], rows);
}

/** For a large town: one row for each personality, in place of one for each shopper. */
function crowdTable({ shoppers }: MarketSummary): string[] {
  const rows = [...groupBy(shoppers, ({ personality }) => personality)].map(([personality, group]) => {
    const [shop, fans] = [...byPreferredShop(group)].reduce((most, next) =>
      next[1].length > most[1].length ? next : most,
    );
    const meanCash = group.reduce((sum, { cash }) => sum + cash, 0) / group.length;
    const share = `${Math.round((100 * fans.length) / group.length)}%`;
    return [personality, group.length.toLocaleString('en-US'), money(meanCash), shop || 'none', share];
  });
  return table(['personality', 'shoppers', 'mean cash', 'most prefer', 'share'], rows.sort());
}

export function marketTables(summary: MarketSummary): string[] {
  const { trips, sales, missedMeals, produced, wages = 0, jobChanges = 0 } = summary.totals;
  return [
    ...shopTable(summary),
    '',
    ...(summary.shoppers.length <= MOST_ROWS ? shopperTable(summary) : crowdTable(summary)),
    '',
    `${plural(trips, 'trip')}, ${plural(sales, 'item')} sold, ${plural(missedMeals, 'meal')} missed.`,
    ...(produced === undefined
      ? []
      : [`${plural(produced, 'item')} made, ${money(wages)} paid in wages, ${plural(jobChanges, 'job change')}.`]),
  ];
}

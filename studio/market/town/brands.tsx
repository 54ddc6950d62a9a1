import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { brandName, nameOf } from '../../inspector/subjects/market-names.js';
import { Chart } from '../../ui/chart.js';
import type { DayRecord } from '../history.js';
import { brandColor, brandsOf } from '../lookups.js';

interface BrandsProps {
  readonly market: Market;
  readonly records: readonly DayRecord[];
  readonly shops: readonly string[];
  readonly good: string;
}

/** A spell that is a smaller share of the run has no room for its name. */
const LEAST_LABELED = 0.2;

/** The stretches of days for which a shop kept to one brand, or was not open. */
function spells(
  records: readonly DayRecord[],
  shop: string,
  good: string,
): { brand?: string; from: number; length: number }[] {
  const found: { brand?: string; from: number; length: number }[] = [];
  for (const { day, shops } of records) {
    const record = shops.get(shop);
    const brand = record?.isOpen && Object.hasOwn(record.brands, good) ? record.brands[good] : undefined;
    const last = found.at(-1);
    if (last && last.brand === brand) last.length++;
    else found.push({ brand, from: day, length: 1 });
  }
  return found;
}

/** How well each brand of a good is liked, and who carried which. */
export function Brands({ market, records, shops, good }: BrandsProps): JSX.Element | null {
  const brands = brandsOf(market, good);
  if (brands.length === 0) return null;
  const series = brands.map((brand) => ({
    name: brandName(market, brand),
    color: brandColor(market, brand),
    values: records.map(({ likings }) => likings.get(brand) ?? null),
  }));
  return (
    <>
      <Chart
        title="Liking for its brands"
        days={records.map(({ day }) => day)}
        series={series}
        format={(value) => String(Number(value.toFixed(2)))}
      />
      <section class="carried" aria-label="Brands carried">
        <h3>Brands carried</h3>
        {shops.map((shop) => (
          <div key={shop} class="row">
            <span class="clip dim">{nameOf(market, shop)}</span>
            <ol class="grow">
              {spells(records, shop, good).map(({ brand, from, length }) => (
                <li
                  key={from}
                  class="clip"
                  title={brand && `${brandName(market, brand)}, from day ${from}`}
                  style={{ flexGrow: length, backgroundColor: brand && brandColor(market, brand) }}
                >
                  {brand && length / records.length > LEAST_LABELED && brandName(market, brand)}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </section>
    </>
  );
}

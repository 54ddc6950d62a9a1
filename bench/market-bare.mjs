// The classic rules with nothing around them: no map, time of day, queues, minds, events, reasons or saves. A trip is
// over in an instant. It is the yardstick for what all of that costs.
import { createRandom } from 'denizen';

/** @typedef {{ quality: number, days: number, life: number, seller: number }} Thing */

const GOODS = ['fridge', 'washer', 'detergent', 'food'];
const [FRIDGE, WASHER, SOAP, FOOD] = GOODS.keys();
const SPENDING = [FRIDGE, WASHER, FOOD, SOAP];

/** Reads the numbers from the classic world once, and returns a function that runs it and gives its totals. */
export function bareMarket(world) {
  const goods = GOODS.map((id) => {
    const { price, reserve, shelf, lifetime, start } = world.goods[id];
    return { cost: 100 * price, reserve: 100 * reserve, shelf, lifetime, start };
  });
  const stalls = Object.keys(world.shops)
    .sort()
    .map((id) => world.shops[id]);
  const folk = Object.values(world.shoppers).map(({ personality, cash = 500, income = 70 }) => {
    const { prefers, bonus, affinity, curiosity = 0.4 } = world.personalities[personality];
    const liking = stalls.map((stall) => affinity[stall.personality] ?? 0.75);
    const base = stalls.map((stall, i) => liking[i] + (stall.standard === prefers ? bonus : 0));
    return { cash: 100 * cash, income: 100 * income, liking, base, curiosity };
  });

  return (seed, days) => {
    const random = createRandom(seed);
    const totals = { trips: 0, sales: 0, missedMeals: 0 };
    const shops = stalls.map(({ quality, margin }, index) => ({
      index,
      quality,
      prices: goods.map(({ cost }) => (cost * (100 + margin)) / 100),
      shelves: goods.map(() => []),
      cash: 200_000,
      debts: 0,
    }));
    const homes = folk.map((person) => ({
      person,
      cash: person.cash,
      outfits: 3,
      feelings: new Float64Array(stalls.length + 1),
      culprits: [stalls.length, stalls.length],
      things: goods.map(({ start, lifetime }) =>
        Array.from({ length: start }, () =>
          thing(random.int(0, 100), lifetime, random.int(0, lifetime), stalls.length),
        ),
      ),
    }));
    for (const shop of shops) restock(shop, goods, random);
    for (let day = 1; day <= days; day++) {
      const first = random.int(0, homes.length - 1);
      for (let i = 0; i < homes.length && day % 7 > 0; i++) {
        const home = homes[(first + i) % homes.length];
        if (isShort(home, goods)) goShopping(home, shops, random, totals);
      }
      for (const home of homes) sleep(home, goods, random, totals);
      for (const shop of shops) {
        if (shop.debts >= 3) continue;
        shop.cash -= 3500;
        shop.debts = shop.cash < 0 ? shop.debts + 1 : 0;
        restock(shop, goods, random);
      }
    }
    return totals;
  };
}

/** @returns {Thing} */
function thing(quality, life, days, seller) {
  return { quality, days, life, seller };
}

function restock(shop, goods, random) {
  const { shelves } = shop;
  for (let g = 0; g < goods.length; ) {
    const { cost, reserve, shelf, lifetime } = goods[g];
    const count = shelves[g].length + 1;
    let fits = count <= shelf && shop.cash > reserve;
    for (let o = 0; fits && o < goods.length; o++) {
      fits = o === g || 5 * (count * goods[o].shelf - shelves[o].length * shelf) <= 2 * shelf * goods[o].shelf;
    }
    if (fits) {
      const quality = random.int(shop.quality[0], shop.quality[1]);
      shelves[g].push(thing(quality, Math.round((lifetime * (50 + quality)) / 100), 0, shop.index));
      shop.cash -= cost;
    }
    g = fits ? 0 : g + 1;
  }
}

function isShort({ things, cash }, goods) {
  if (things[SOAP].length < 2 || things[FOOD].length <= things[FRIDGE].length) return true;
  return (!things[FRIDGE].length && cash > goods[FRIDGE].cost) || (!things[WASHER].length && cash > goods[WASHER].cost);
}

function goShopping(home, shops, random, totals) {
  const { person, feelings, things } = home;
  const score = ({ index }) => person.base[index] + person.liking[index] * feelings[index];
  const ranking = shops.filter(({ debts }) => debts < 3).sort((a, b) => score(b) - score(a));
  if (ranking.length === 0) return;
  totals.trips++;
  let seen = 1;
  while (seen < ranking.length && random.next() < person.curiosity) seen++;
  for (const g of SPENDING) {
    const enough = g === SOAP ? 3 : g === FOOD && things[FRIDGE].length ? 5 : 1;
    for (let rank = 0; rank < seen; rank++) {
      const shop = ranking[rank];
      for (; things[g].length < enough && shop.shelves[g].length && home.cash >= shop.prices[g]; totals.sales++) {
        things[g].push(shop.shelves[g].shift());
        home.cash -= shop.prices[g];
        shop.cash += shop.prices[g];
      }
    }
  }
}

function sleep(home, goods, random, totals) {
  const { things, feelings, culprits } = home;
  const meal = things[FOOD].shift();
  if (meal) feelings[meal.seller] += meal.quality >= 65 ? 2 : meal.quality > 35 ? 0.5 : -1;
  else {
    totals.missedMeals++;
    if (!things[FRIDGE].length) feelings[culprits[FRIDGE]]--;
  }
  home.outfits = Math.max(0, home.outfits - 1);
  if (home.outfits === 0) wash(home, random);
  if (!things[FRIDGE].length) things[FOOD].length = 0;
  for (let g = 0; g < goods.length; g++) {
    for (let i = 0; i < things[g].length; i++) {
      const item = things[g][i];
      if (++item.days <= item.life) continue;
      const extra = g === SOAP ? 0 : item.life - goods[g].lifetime;
      const { quality, seller } = item;
      feelings[seller] += quality >= 65 ? Math.max(0, 2 * extra) : quality > 35 ? extra / 2 : Math.min(0, extra);
      if (g <= WASHER) culprits[g] = seller;
      things[g].splice(i--, 1);
    }
  }
  home.cash += home.person.income;
}

function wash(home, random) {
  const { things, feelings, culprits } = home;
  const washer = things[WASHER][0];
  const soap = washer && things[SOAP].shift();
  if (!washer) feelings[culprits[WASHER]]--;
  if (!soap) return;
  if (soap.quality <= 35) washer.life--;
  const works = 50 * random.next() < soap.quality;
  feelings[soap.seller] += works ? 0.5 : -1;
  if (works) home.outfits = 3;
}

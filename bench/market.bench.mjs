// What a market costs: classic beside a bare loop of its rules, a city at two sizes and its save, and a town over ten years.
// Usage: npm run bench -- market [the larger city's size]
import assert from 'node:assert/strict';
import { createMarket, restoreMarket } from 'denizen/market';
import { loadWorld } from 'denizen/node';
import { Bench } from 'tinybench';
import { bareMarket } from './market-bare.mjs';

const YEAR = 365;
const CITY_DAYS = 14;
const MEGABYTE = 1024 * 1024;
const large = Number(process.argv[2] ?? 100_000);

/** @param {() => void} work Returns its milliseconds. */
function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function heapMegabytes() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed / MEGABYTE;
}

const cityOf = async (size) => createMarket(await loadWorld('city', { set: { 'population.size': size } }), { seed: 1 });

async function classicBesideBareLoop() {
  const world = await loadWorld('classic');
  const bare = bareMarket(world);
  const ours = (seed) => {
    const market = createMarket(world, { seed });
    market.advanceDays(YEAR);
    return market;
  };
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const sold = (totalsOf) => seeds.reduce((sum, seed) => sum + totalsOf(seed).sales, 0);
  const agreement = sold((seed) => ours(seed).summary().totals) / sold((seed) => bare(seed, YEAR));
  assert.ok(Math.abs(agreement - 1) < 0.03, 'The two did different work.');
  let seed = 0;
  const bench = new Bench({ time: 1500 }).add('ours', () => ours(++seed)).add('bare', () => bare(++seed, YEAR));
  const [engine, loop] = bench.runSync().map(({ result }) => result.latency.p50);
  console.log(
    `classic, a year: ${engine.toFixed(2)} ms, ${(engine / loop).toFixed(1)}× a bare loop's ${loop.toFixed(2)} ms`,
  );
}

async function townOverTenYears() {
  const market = createMarket(await loadWorld('town'), { seed: 1 });
  const after = (years) => {
    market.advanceDays(years * YEAR - market.day);
    return `${heapMegabytes().toFixed(1)} MB of heap and a save of ${Math.round(JSON.stringify(market.save()).length / 1024)} kB`;
  };
  console.log(`town, after 2 years: ${after(2)}; after 10: ${after(10)}`);
}

async function watchedCity() {
  const market = await cityOf(2000);
  market.advanceDays(3);
  market.advance(50);
  const frames = Array.from({ length: 600 }, () =>
    time(() => {
      market.advance(1 / 60);
      market.poses();
    }),
  ).sort((a, b) => a - b);
  console.log(`city of 2000, a frame with ${market.poses().length} poses: ${frames[300].toFixed(2)} ms`);
}

/** Returns the market, and the microseconds of a shopper-day. */
async function skippedCity(size) {
  const market = await cityOf(size);
  const each = (1000 * time(() => market.advanceDays(CITY_DAYS))) / (size * CITY_DAYS);
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(`city of ${size}: ${each.toFixed(1)} µs a shopper-day, ${peak.toFixed(0)} MB at the peak`);
  return { market, each };
}

function savedCity(market) {
  let text = '';
  let restored = market;
  const saving = time(() => {
    text = JSON.stringify(market.save());
  });
  const restoring = time(() => {
    restored = restoreMarket(JSON.parse(text));
  });
  assert.deepEqual(restored.summary().shops, market.summary().shops, 'The restored city differs.');
  const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
  const size = (Buffer.byteLength(text) / MEGABYTE).toFixed(0);
  console.log(
    `its save after ${CITY_DAYS} days: ${size} MB, made in ${seconds(saving)} and restored in ${seconds(restoring)}`,
  );
}

await classicBesideBareLoop();
await townOverTenYears();
await watchedCity();
const small = (await skippedCity(large / 10)).each;
const { market, each } = await skippedCity(large);
console.log(`ten times the city: ${(each / small).toFixed(2)}× the cost of a shopper-day`);
savedCity(market);

// What a market costs: classic beside a bare loop of its rules; a city and a valley at two sizes, cold and warm, with
// their worst frames and their saves; and a town over ten years.
// Usage: npm run bench -- market [the larger city's size]
import assert from 'node:assert/strict';
import { createMarket, restoreMarket } from 'denizen/market';
import { loadWorld } from 'denizen/node';
import { Bench } from 'tinybench';
import { bareMarket } from './market-bare.mjs';

const YEAR = 365;
const WEEK = 7;
const FRAME = 1 / 60;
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

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const cityOf = (size) => loadWorld('city', { set: { 'population.size': size } });
/** The valley's own forty people, and a copy of it for each forty more. */
const valleyOf = (size) => loadWorld('valley', { set: { 'population.size': size - 40, 'population.district': 40 } });

/** Returns the microseconds of one shopper's day in the bare loop. */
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
  return (1000 * loop) / (YEAR * Object.keys(world.shoppers).length);
}

async function townOverTenYears() {
  const market = createMarket(await loadWorld('town'), { seed: 1 });
  const after = (years) => {
    market.advanceDays(years * YEAR - market.day);
    return `${heapMegabytes().toFixed(1)} MB of heap and a save of ${Math.round(JSON.stringify(market.save()).length / 1024)} kB`;
  };
  console.log(`town, after 2 years: ${after(2)}; after 10: ${after(10)}`);
}

/** Plays a day a frame at a time. Returns the milliseconds of each frame's `advance`, and of its `poses`. */
function watchDay(market) {
  const frames = { advance: [], poses: [] };
  for (const today = market.day; market.day === today; ) {
    frames.advance.push(time(() => market.advance(FRAME)));
    frames.poses.push(time(() => market.poses()));
  }
  return frames;
}

/** The first day is cold. A warm figure is the median of three days, two weeks on. */
function watched(name, world) {
  const market = createMarket(world, { seed: 1 });
  const total = (frames) => frames.reduce((sum, ms) => sum + ms);
  const report = (when, days) => {
    const typical = (measure) => median(days.map(measure));
    const mean = (part) => typical((day) => total(day[part]) / day[part].length).toFixed(2);
    const worst = (part) => typical((day) => Math.max(...day[part])).toFixed(1);
    const share = typical(({ advance }) => (100 * Math.max(...advance)) / total(advance)).toFixed(1);
    console.log(
      `${name}, a frame ${when}: advance ${mean('advance')} ms, at worst ${worst('advance')} (${share}% of the day); poses ${mean('poses')} ms, at worst ${worst('poses')}`,
    );
  };
  report('on day 1', [watchDay(market)]);
  market.advanceDays(2 * WEEK - 1);
  report('when warm', [watchDay(market), watchDay(market), watchDay(market)]);
}

/** Returns the market, and the microseconds of a shopper-day in its second week. */
function skipped(name, world, bare) {
  let market;
  const creating = time(() => {
    market = createMarket(world, { seed: 1 });
  });
  const size = market.shopperIds().length;
  const [cold, warm] = [1, 2].map(() => (1000 * time(() => market.advanceDays(WEEK))) / (size * WEEK));
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `${name} of ${size}: made in ${creating.toFixed(0)} ms; a shopper-day ${cold.toFixed(1)} µs in week 1 and ${warm.toFixed(1)} in week 2, or ${(warm / bare).toFixed(0)} bare ones; ${peak.toFixed(0)} MB at the peak`,
  );
  return { market, warm };
}

function saved(market) {
  let text = '';
  let restored = market;
  const saving = time(() => {
    text = JSON.stringify(market.save());
  });
  const restoring = time(() => {
    restored = restoreMarket(JSON.parse(text));
  });
  assert.deepEqual(restored.summary().shops, market.summary().shops, 'The restored market differs.');
  const size = (Buffer.byteLength(text) / MEGABYTE).toFixed(1);
  console.log(`  its save: ${size} MB, made in ${saving.toFixed(0)} ms and restored in ${restoring.toFixed(0)} ms`);
}

async function atTwoSizes(name, worldOf, size, bare) {
  const costs = [];
  for (const each of [size / 10, size]) {
    const { market, warm } = skipped(name, await worldOf(each), bare);
    saved(market);
    costs.push(warm);
  }
  console.log(`ten times the ${name}: ${(costs[1] / costs[0]).toFixed(2)}× the cost of a shopper-day`);
}

const bare = await classicBesideBareLoop();
await townOverTenYears();
watched('city of 2000', await cityOf(2000));
watched('valley of 400', await valleyOf(400));
await atTwoSizes('valley', valleyOf, 4000, bare);
await atTwoSizes('city', cityOf, large, bare);

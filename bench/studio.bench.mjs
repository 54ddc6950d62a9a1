// What a frame costs while the studio plays a city of 2,000, and a battle of 200 a side.
// It counts the page's own processor time, so the graphics card, or the lack of one, plays no part.
import { chromium } from 'playwright-core';
import { serveStudio } from '../dist/node/studio-server.js';
import { CHROMIUM_FLAGS, chromiumPath, pretendGraphicsCard } from '../scripts/chromium.mjs';

const FRAMES = 180;
const FRAME = 1000 / 60;
const BUSIEST_HOUR = 16.5;
const CITY_VIEWS = [
  { name: 'whole city', keys: '0', speed: 1 },
  { name: 'whole city, 16× speed', keys: '0', speed: 16 },
  { name: 'several districts', keys: '0+++', speed: 1 },
  { name: 'one district, with Gossip', keys: '0++++++', speed: 1, tab: 'Gossip' },
];
const BATTLE_VIEWS = [
  { name: 'whole board', keys: '0', speed: 1 },
  { name: 'whole board, 16× speed', keys: '0', speed: 16 },
  { name: 'close up, a unit inspected', keys: '0+++++n', speed: 1 },
  { name: 'close up, with Threat and Scores', keys: 'ts', speed: 1 },
];

/** Two armies of 200, a few steps apart in the middle of 100 × 100 cells. */
function greatBattle() {
  const rows = Array.from({ length: 100 }, (_, y) =>
    Array.from({ length: 100 }, (_, x) => ((x * 7 + y * 13) % 23 === 0 ? 'f' : '.')).join(''),
  );
  const units = Array.from({ length: 400 }, (_, i) => {
    const [team, rank] = [i % 2 ? 'red' : 'blue', Math.floor(i / 100)];
    const at = [i % 2 ? 53 + rank : 46 - rank, 25 + Math.floor((i % 100) / 2)];
    return [`${team}-${i}`, { team, at, brain: 'tactician', hp: 20, move: 4, attack: 6, range: [1, rank < 2 ? 1 : 3] }];
  });
  const map = { rows, legend: { f: { name: 'forest', cost: 2, cover: 1 } } };
  return JSON.stringify({ denizen: 1, kind: 'battle', map, teams: ['blue', 'red'], units: Object.fromEntries(units) });
}

/** However slowly frames are drawn, the page is told that they come 60 a second, so each holds the usual work. */
function steadyFrames(length) {
  const request = requestAnimationFrame;
  let [frames, last] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== last) frames++;
      last = time;
      callback(frames * length);
    });
  window.afterFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  };
}

/** The milliseconds of script, style and layout in each of the page's tasks, the longest first. */
function costsIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.tdur);
  const work = events.filter(({ name }) => /^(FireAnimationFrame|TimerFire|UpdateLayoutTree|Layout)$/.test(name));
  const within = (outer) => (inner) => inner !== outer && inner.ts >= outer.ts && inner.ts < outer.ts + outer.dur;
  const outermost = work.filter((event) => !work.some((other) => within(other)(event)));
  const tasks = events.filter(({ name }) => name === 'RunTask');
  return tasks
    .map((task) => outermost.filter(within(task)).reduce((sum, { tdur }) => sum + tdur / 1000, 0))
    .sort((a, b) => b - a);
}

async function measure(page, views) {
  const start = await page.evaluate(() => studio.session.timeline.now);
  const rows = {};
  for (const { name, keys, speed, tab = 'Inspect' } of views) {
    await page.getByRole('tab', { name: tab }).click();
    for (const key of keys) await page.keyboard.press(key);
    await page.evaluate(
      ([moment, pace]) => {
        studio.session.seek(moment);
        studio.session.setSpeed(pace);
        studio.session.play();
        return afterFrames(20);
      },
      [start, speed],
    );
    await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    await page.evaluate((count) => afterFrames(count).then(() => studio.session.pause()), FRAMES);
    const costs = costsIn(await browser.stopTracing());
    rows[name] = {
      'mean, ms': Number((costs.reduce((sum, cost) => sum + cost) / FRAMES).toFixed(1)),
      'worst, ms': Number(costs[0].toFixed(1)),
      [`late frames, of ${FRAMES}`]: costs.filter((cost) => cost > FRAME).length,
    };
  }
  console.table(rows);
}

const server = await serveStudio({ port: 0 });
const browser = await chromium.launch({ executablePath: await chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({ viewport: { width: 1024, height: 700 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(pretendGraphicsCard);
  await page.addInitScript(steadyFrames, FRAME);
  await page.goto(`${server.url}?world=city&seed=1&paused`);
  await page.locator('.picture canvas').waitFor();
  const out = await page.evaluate((hour) => {
    const { sim, timeline } = studio.session;
    while (sim.day < 3 || sim.clock().hour < hour) timeline.advance(500);
    return sim.poses().length;
  }, BUSIEST_HOUR);
  console.log(`\nThe studio, playing a city of 2,000, of whom ${out} are out`);
  await measure(page, CITY_VIEWS);

  await page.evaluate(
    (text) => studio.open({ file: 'great.json', text, original: text, origin: 'opened' }, 1),
    greatBattle(),
  );
  await page.getByLabel('Side').waitFor();
  await page.evaluate(() => studio.session.jump(() => studio.session.timeline.advance(400)));
  console.log('\nThe studio, playing 200 tacticians a side on 100 × 100');
  await measure(page, BATTLE_VIEWS);
} finally {
  await browser.close();
  server.close();
}

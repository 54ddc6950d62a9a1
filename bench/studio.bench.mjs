// Script time per frame while the studio plays a city of 2,000, as a share of a frame at 60 a second.
// It counts the page's own processor time, so the graphics card, or the lack of one, plays no part.
import { chromium } from 'playwright-core';
import { serveStudio } from '../dist/node/studio-server.js';
import { CHROMIUM_FLAGS, chromiumPath, pretendGraphicsCard } from '../scripts/chromium.mjs';

const FRAMES = 120;
const FRAME = 1000 / 60;
const BUSIEST_HOUR = 16.5;
const VIEWS = [
  { name: 'whole city', zooms: 0, tab: 'Inspect', speed: 1 },
  { name: 'whole city, 16× speed', zooms: 0, tab: 'Inspect', speed: 16 },
  { name: 'several districts', zooms: 3, tab: 'Inspect', speed: 1 },
  { name: 'one district', zooms: 6, tab: 'Inspect', speed: 1 },
  { name: 'one district, with Gossip', zooms: 6, tab: 'Gossip', speed: 1 },
];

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

const server = await serveStudio({ port: 0 });
const browser = await chromium.launch({ executablePath: await chromiumPath(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({ viewport: { width: 1024, height: 700 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(pretendGraphicsCard);
  await page.addInitScript(steadyFrames, FRAME);
  await page.goto(`${server.url}?world=city&seed=1&paused`);
  await page.locator('.picture canvas').waitFor();
  const start = await page.evaluate((hour) => {
    const { sim, timeline } = studio.session;
    while (sim.day < 3 || sim.clock().hour < hour) timeline.advance(500);
    return timeline.now;
  }, BUSIEST_HOUR);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { metrics } = await tools.send('Performance.getMetrics');
    return ['ScriptDuration', 'TaskDuration'].map((wanted) => 1000 * metrics.find(({ name }) => name === wanted).value);
  };

  const rows = {};
  for (const { name, zooms, tab, speed } of VIEWS) {
    await page.getByRole('tab', { name: tab }).click();
    for (const key of ['0', ...'+'.repeat(zooms)]) await page.keyboard.press(key);
    const out = await page.evaluate(
      async ([moment, pace]) => {
        const { session } = studio;
        session.seek(moment);
        session.setSpeed(pace);
        session.play();
        await afterFrames(20);
        return session.sim.poses().length;
      },
      [start, speed],
    );
    const before = await spent();
    await page.evaluate((count) => afterFrames(count).then(() => studio.session.pause()), FRAMES);
    const [script, all] = (await spent()).map((total, i) => (total - before[i]) / FRAMES);
    rows[name] = {
      'people out': out,
      'script, ms': Number(script.toFixed(1)),
      'with layout, ms': Number(all.toFixed(1)),
      'share of a frame': `${Math.round((100 * all) / FRAME)}%`,
    };
  }
  console.log('\nThe studio, playing a city of 2,000');
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}

// What navigation costs before its tables are warm, as milliseconds of CPU and as ratios within the run.
import { createGrid, createPathfinder, startPreparing } from 'denizen/nav';

const SLICE_STEPS = 20_000;
const EDITS = 90_000;
const round = (value) => Number(value.toPrecision(3));

function cpuMilliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Open ground with scattered pillars, none of them on the edge. */
const costAt = (x, y) => (x % 7 === 3 && y % 5 === 2 ? Infinity : 1);
const gridOf = (side, cost = costAt) => createGrid({ width: side, height: side, moves: 'eight', cost });
const shortQuery = (grid) => createPathfinder(grid).findPath({ x: 0, y: 0 }, { x: 5, y: 0 });
const longQuery = (grid) => createPathfinder(grid).findPath({ x: 0, y: 0 }, { x: grid.width - 1, y: grid.height - 1 });

function firstQueries(side) {
  let grid;
  const create = cpuMilliseconds(() => {
    grid = gridOf(side);
  });
  globalThis.gc();
  globalThis.gc();
  const before = process.memoryUsage.rss();
  const short = cpuMilliseconds(() => shortQuery(grid));
  const megabytes = Math.max(0, process.memoryUsage.rss() - before) / 1e6;
  const long = cpuMilliseconds(() => longQuery(grid));
  return {
    'createGrid ms': round(create),
    'five steps ms': round(short),
    'their MB': round(megabytes),
    'then across ms': round(long),
  };
}

function preparing(side) {
  const finder = createPathfinder(gridOf(side));
  const atOnce = cpuMilliseconds(() => finder.prepare());
  const preparation = startPreparing(gridOf(side));
  const slices = [];
  while (!preparation.done) slices.push(cpuMilliseconds(() => preparation.advance(SLICE_STEPS)));
  slices.sort((a, b) => a - b);
  return {
    'at once ms': round(atOnce),
    slices: slices.length,
    'median ms': round(slices[slices.length >> 1]),
    'worst ms': round(slices.at(-1)),
  };
}

/** Both sides end with the same map, and with an answer to the same query. The best of five laps is kept. */
function batchOfEdits(side, query) {
  const flipped = (x, y) => (y * side + x >= EDITS ? costAt(x, y) : x % 7 === 4 && y % 5 === 2 ? Infinity : 2);
  let [edits, fresh] = [Infinity, Infinity];
  for (let lap = 0; lap < 5; lap++) {
    const grid = gridOf(side);
    query(grid);
    const edit = () => {
      for (let cell = 0; cell < EDITS; cell++) {
        const [x, y] = [cell % side, Math.floor(cell / side)];
        grid.setCost(x, y, flipped(x, y));
      }
      query(grid);
    };
    edits = Math.min(edits, cpuMilliseconds(edit));
    fresh = Math.min(
      fresh,
      cpuMilliseconds(() => query(gridOf(side, flipped))),
    );
  }
  return { 'edits ms': round(edits), 'new grid ms': round(fresh), '×': round(edits / fresh) };
}

export function reportColdCosts() {
  const bySide = (sides, measure) => Object.fromEntries(sides.map((side) => [`${side} × ${side}`, measure(side)]));
  // These let the engine compile both kinds of first query.
  for (const side of [200, 300, 200, 300]) firstQueries(side);
  console.log('\nPaths, the first queries on a new grid');
  console.table(bySide([256, 1024, 4096], firstQueries));
  console.log(`\nPreparing, at once and in slices of ${SLICE_STEPS} steps`);
  console.table(bySide([256, 1024], preparing));
  console.log(`\n${EDITS} edits and a query, beside a new grid and the same query`);
  console.table({
    '300 × 300, five steps': batchOfEdits(300, shortQuery),
    '300 × 300, across': batchOfEdits(300, longQuery),
    '1024 × 1024, five steps': batchOfEdits(1024, shortQuery),
  });
}

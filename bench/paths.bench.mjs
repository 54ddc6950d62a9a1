// Paths beside the fastest correct pathfinders on npm. Denizen's time includes making every cell of each path; a peer's
// leaves out its set-up and the cloning of its grid. The run stops if a peer finds a cheaper path than Denizen does.
// Usage: npm run bench -- paths [a folder of Moving AI .map and .scen files]
import assert from 'node:assert/strict';
import { createGrid, createPathfinder } from 'denizen/nav';
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PathFinding from 'pathfinding';
import { reportColdCosts } from './paths-cold.mjs';
import { generatedCourses, readCourses, weightedCourses } from './paths-maps.mjs';

const SPELL_MS = 400;

/** @typedef {import('./paths-maps.mjs').Course} Course */
/** @typedef {{ us: number, costs: number[] }} Result */

/** @param {() => number} lap Runs every trip and returns the milliseconds that count. The best lap is kept. */
function microsecondsATrip({ trips }, lap) {
  let best = Infinity;
  for (let laps = 0, end = performance.now() + SPELL_MS; laps < 2 || performance.now() < end; laps++) {
    best = Math.min(best, lap());
  }
  return (1000 * best) / trips.length;
}

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {Course} course @returns {Result} */
function race(course, costOfTrip) {
  const lap = () => course.trips.map(([from, to]) => costOfTrip(from, to));
  return { costs: lap(), us: microsecondsATrip(course, () => millisecondsOf(lap)) };
}

const rowsOf = ({ width, height, cost }, cell) =>
  Array.from({ length: height }, (_, y) => cost.slice(y * width, (y + 1) * width).map(cell));

/** The faster of its A* and its jump point search. @param {Course} course @returns {Result} */
function pathFindingJs(course) {
  const { Grid, AStarFinder, JumpPointFinder, DiagonalMovement, Heuristic, Util } = PathFinding;
  const grid = new Grid(rowsOf(course, (cost) => Number(cost === Infinity)));
  const options = { diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles, heuristic: Heuristic.octile };
  const results = [new AStarFinder(options), new JumpPointFinder(options)].map((finder) => {
    const costs = [];
    function timeTrip(ms, [from, to], i) {
      const fresh = grid.clone();
      const start = performance.now();
      const path = finder.findPath(from.x, from.y, to.x, to.y, fresh);
      const taken = performance.now() - start;
      costs[i] = Util.pathLength(path);
      return ms + taken;
    }
    return { us: microsecondsATrip(course, () => course.trips.reduce(timeTrip, 0)), costs };
  });
  return results.sort((a, b) => a.us - b.us)[0];
}

/** It gives only a path's turning points. @param {Course} course */
function l1PathFinder(course) {
  const walls = course.cost.map((cost) => Number(cost === Infinity));
  const planner = createPlanner(ndarray(walls, [course.height, course.width]));
  return race(course, (from, to) => planner.search(from.y, from.x, to.y, to.x, []));
}

/** @param {Course} course */
function easyStar(course) {
  const finder = new EasyStar.js();
  const prices = [...new Set(course.cost)].filter(Number.isFinite);
  finder.setGrid(rowsOf(course, (cost) => (cost === Infinity ? 0 : cost)));
  finder.setAcceptableTiles(prices);
  for (const price of prices) finder.setTileCost(price, price);
  finder.enableSync();
  return race(course, (from, to) => {
    let total = 0;
    finder.findPath(from.x, from.y, to.x, to.y, (path) => {
      for (let i = 1; i < path.length; i++) total += course.cost[path[i].y * course.width + path[i].x];
    });
    finder.calculate();
    return total;
  });
}

function bytesInUse() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().arrayBuffers;
}

const round = (value) => Number(value.toPrecision(3));

function compare(title, courses, moves, peer) {
  const rows = courses.map((course) => {
    const { width, height, cost } = course;
    const theirs = peer(course);
    const finder = createPathfinder(createGrid({ width, height, moves, cost }));
    const run = () => race(course, (from, to) => finder.findPath(from, to).cost);
    const asIs = run();
    const before = bytesInUse();
    const prepareMs = millisecondsOf(() => finder.prepare());
    const bytes = (bytesInUse() - before) / cost.length;
    const prepared = run();
    for (const [i, best] of theirs.costs.entries()) {
      assert.ok(Math.max(asIs.costs[i], prepared.costs[i]) < best + 1e-6, `${course.name}: trip ${i} is not cheapest.`);
    }
    const figures = {
      'peer µs': round(theirs.us),
      'as is µs': round(asIs.us),
      'as is ×': round(theirs.us / asIs.us),
      'prepared µs': round(prepared.us),
      'prepared ×': round(theirs.us / prepared.us),
      'prepare ms': round(prepareMs),
      'its bytes a cell': Math.round(bytes),
    };
    return [course.name, figures];
  });
  const mean = (key) => [
    key,
    round(Math.exp(rows.reduce((sum, [, row]) => sum + Math.log(row[key]), 0) / rows.length)),
  ];
  console.log(`\n${title}`);
  console.table(
    Object.fromEntries([...rows, ['geometric mean', Object.fromEntries(['as is ×', 'prepared ×'].map(mean))]]),
  );
}

const [folder] = process.argv.slice(2);
const courses = folder ? await readCourses(folder) : generatedCourses();
assert.ok(courses.length > 0, `There is no .map file in ${folder}.`);
compare('Paths, eight moves, beside PathFinding.js', courses, 'eight', pathFindingJs);
compare('Paths, four moves, beside l1-path-finder', courses, 'four', l1PathFinder);
compare('Paths, four moves on weighted ground, beside EasyStar', weightedCourses(), 'four', easyStar);
reportColdCosts();

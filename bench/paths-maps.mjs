// The maps of the path benchmark: generated from a fixed seed, or read from a folder of Moving AI files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from 'denizen';
import { createGrid, createPathfinder } from 'denizen/nav';
import { loadMap } from 'denizen/node';

const TRIPS = 20;

/** @typedef {import('denizen/nav').Point} Point */
/** @typedef {{ name: string, width: number, height: number, cost: number[], trips: [Point, Point][] }} Course */
/** @typedef {(n: number) => number} Roll */

/** Pairs of cells that a path joins. @returns {Course} */
function withRandomTrips(name, width, height, cost) {
  const random = createRandom(1, 'trips', name);
  const open = cost.flatMap((price, i) => (price < Infinity ? { x: i % width, y: Math.floor(i / width) } : []));
  const anywhere = () => open[random.int(0, open.length - 1)];
  const finder = createPathfinder(createGrid({ width, height, cost }));
  const trips = [];
  while (trips.length < TRIPS) {
    const trip = [anywhere(), anywhere()];
    if (finder.findPath(...trip)) trips.push(trip);
  }
  return { name, width, height, cost, trips };
}

const cellsOf = (side, cell) => Array.from({ length: side * side }, (_, i) => cell(i % side, Math.floor(i / side)));

/** Noise, smoothed by the vote of each cell's neighbors. @param {Roll} roll */
function caves(side, roll) {
  let rock = cellsOf(side, () => roll(100) < 43);
  for (let pass = 0; pass < 8; pass++) {
    const isRock = (x, y) => x < 0 || x >= side || (rock[y * side + x] ?? true);
    rock = cellsOf(side, (x, y) => cellsOf(3, (dx, dy) => isRock(x + dx - 1, y + dy - 1)).filter(Boolean).length > 4);
  }
  return rock.map((wall) => (wall ? Infinity : 1));
}

/** A door in three walls out of four. @param {Roll} roll */
function rooms(side, roll) {
  const room = 32;
  const cost = cellsOf(side, (x, y) => (x % room && y % room ? 1 : Infinity));
  for (let y = 0; y < side; y += room) {
    for (let x = 0; x < side; x += room) {
      if (roll(4)) cost[y * side + x + 1 + roll(room - 1)] = 1;
      if (roll(4)) cost[(y + 1 + roll(room - 1)) * side + x] = 1;
    }
  }
  return cost;
}

/** One way between any two places, by corridors seven cells wide. @param {Roll} roll */
function maze(side, roll) {
  const pitch = 8;
  const cost = cellsOf(side, () => Infinity);
  const isRock = ([x, y]) => x > 0 && x < side && cost[y * side + x] === Infinity;
  for (const trail = [[1, 1]]; trail.length > 0; ) {
    const [x, y] = trail.at(-1);
    const onward = [
      [x + pitch, y],
      [x - pitch, y],
      [x, y + pitch],
      [x, y - pitch],
    ].filter(isRock);
    if (onward.length === 0) {
      trail.pop();
      continue;
    }
    const [toX, toY] = onward[roll(onward.length)];
    for (let row = Math.min(y, toY); row < Math.max(y, toY) + pitch - 1; row++) {
      cost.fill(1, row * side + Math.min(x, toX), row * side + Math.max(x, toX) + pitch - 1);
    }
    trail.push([toX, toY]);
  }
  return cost;
}

/** @param {Roll} roll */
const pillars = (side, roll) => cellsOf(side, () => (roll(10) ? 1 : Infinity));

/** @param {Roll} roll */
const rough = (side, roll) => cellsOf(side, () => (roll(100) < 15 ? Infinity : 1 + roll(4)));

function generate(draw, side) {
  const random = createRandom(1, draw.name);
  return withRandomTrips(
    `${draw.name} ${side}`,
    side,
    side,
    draw(side, (n) => random.int(0, n - 1)),
  );
}

export const generatedCourses = () => [
  generate(caves, 64),
  generate(caves, 256),
  generate(rooms, 512),
  generate(maze, 256),
  generate(pillars, 256),
];

export const weightedCourses = () => [generate(rough, 64), generate(rough, 256)];

/** A map's trips are spread evenly through its `.scen` file, if it has one. @returns {Promise<Course[]>} */
export async function readCourses(folder) {
  const courses = [];
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.map'))) {
    const file = join(folder, name);
    const { grid, width, height } = await loadMap(file);
    const cost = Array.from({ length: width * height }, (_, i) => grid.costAt(i % width, Math.floor(i / width)));
    const course = withRandomTrips(name, width, height, cost);
    const lines = existsSync(`${file}.scen`) ? readFileSync(`${file}.scen`, 'utf8').trim().split('\n').slice(1) : [];
    const scenarios = lines
      .map((line) => line.trim().split(/\s+/).slice(-5).map(Number))
      .filter((fields) => fields[4] > 0);
    for (let i = 0; i < TRIPS && scenarios.length > 0; i++) {
      const [x, y, toX, toY] = scenarios[Math.floor(((i + 0.5) * scenarios.length) / TRIPS)];
      course.trips[i] = [
        { x, y },
        { x: toX, y: toY },
      ];
    }
    courses.push(course);
  }
  return courses;
}

// V8 sizes a class's objects at the seventh one made, from those that are still alive. If a game has dropped them all
// with its earlier levels, later ones get no room for fields, and a `#field` past the 15th field turns each into a hash
// table for good. Searches then take three times as long.
import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { createField, createGraph, createGrid, createPathfinder, startSearch } from './index.js';

setFlagsFromString('--allow-natives-syntax');
setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const classes = Object.values(import.meta.glob(['./**/*.ts', '!./**/*.{test,fixture}.ts'], { eager: true }))
  .flatMap(Object.values)
  .filter((value) => typeof value === 'function' && String(value).startsWith('class'));

function playLevel() {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 7, y: 7 },
  ];
  const grid = createGrid({ width: 8, height: 8 });
  const finder = createPathfinder(grid);
  finder.prepare();
  finder.findPath(from, to);
  const roads = createPathfinder(createGraph({ edges: [{ from: 'a', to: 'b' }] }));
  roads.findPath('a', 'b');
  return [finder, roads, finder.reach(from, 3), createField(grid, [to]), startSearch(grid, from, to)];
}

/** The names of the classes that have an object that is a hash table. Private fields hide objects from all but a debugger. */
async function slowClasses() {
  const session = new Session();
  session.connect();
  const slow = [];
  for (const { name, prototype } of classes) {
    globalThis.probed = prototype;
    const { result } = await session.post('Runtime.evaluate', { expression: 'probed' });
    const { objects } = await session.post('Runtime.queryObjects', { prototypeObjectId: result.objectId });
    const answer = await session.post('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: 'function () { return this.every((object) => %HasFastProperties(object)); }',
    });
    if (answer.result.value !== true) slow.push(name);
  }
  session.disconnect();
  return slow;
}

it('keeps every object in a fast layout after a game has dropped many levels', async () => {
  for (let level = 0; level < 8; level++) {
    playLevel();
    for (let i = 0; i < 3; i++) collect();
  }
  globalThis.level = playLevel();
  expect(classes.map(({ name }) => name)).toContain('GridAStar');
  expect(await slowClasses()).toEqual([]);
});

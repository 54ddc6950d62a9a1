import { describe, expect, it } from 'vitest';
import { refusal, resolveFiles } from '../files.fixture.js';
import { entities, entity, ldtk, level, objectLayer, properties, tmj } from './maps.fixture.js';

const on = (x, y, name, type = '', values = {}) => ({
  x: 16 * x + 8,
  y: 16 * y + 8,
  name,
  type,
  properties: properties(values),
});
const world = (places, file) => `extends: classic\nmap: ${file}\n${places}`;
const load = (places, objects, options = {}) =>
  resolveFiles(
    { 'w.yaml': world(places, 'a.tmj'), 'a.tmj': tmj([objectLayer(objects)], { width: 40, height: 40 }) },
    options,
  );

describe("a market's places", () => {
  it('take their cells from Tiled objects of their names, and new ones from the class `place`', async () => {
    const { places } = await load('places: { tavern: { social: true } }', [
      on(3, 4, 'Tavern'),
      on(5, 6, 'well', 'place', { capacity: '2' }),
    ]);
    expect(places).toMatchObject({ tavern: { at: [3, 4], social: true }, well: { at: [5, 6], capacity: 2 } });
  });

  it('take their cells from LDtk entities, by name or by identifier', async () => {
    const things = entities([entity('Place', [48, 64], { name: 'tavern' }), entity('Temple', [80, 96])]);
    const project = ldtk([level('One', [things], { pxWid: 640, pxHei: 640 })]);
    const { places } = await resolveFiles({
      'w.yaml': world('places: { tavern: {}, temple: {} }', 'a.ldtk'),
      'a.ldtk': project,
    });
    expect(places).toMatchObject({ tavern: { at: [3, 4] }, temple: { at: [5, 6] } });
  });

  it('share an object with a square, and prefer a door, without making copies', async () => {
    const objects = [on(2, 2, 'green', 'square'), on(6, 6, 'inn'), on(6, 7, 'inn', 'door')];
    const { places, squares } = await load('places: { green: {}, inn: {} }', objects);
    expect(Object.fromEntries(Object.entries(places).map(([id, { at }]) => [id, at]))).toEqual({
      green: [2, 2],
      inn: [6, 7],
    });
    expect(squares).toEqual([[2, 2]]);
  });

  it('give way to a setting, and blame the object for a cell off the map', async () => {
    expect(
      (await load('places: { inn: {} }', [on(1, 1, 'inn')], { set: { 'places.inn.at': [2, 2] } })).places.inn.at,
    ).toEqual([2, 2]);
    expect((await refusal(load('places: { inn: {} }', [on(50, 1, 'inn')]))).message).toMatch(
      /^a.tmj:\d+ {2}places.inn.at/,
    );
  });

  it('are not made in a world that has no such section', async () => {
    expect((await load('', [on(1, 1, 'inn', 'place')])).places).toBeUndefined();
  });
});

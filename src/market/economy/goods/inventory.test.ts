import { expect, it } from 'vitest';
import { createRandom } from '../../../core/random.js';
import { FOREVER } from '../fields.js';
import { Inventories } from './inventory.js';
import { Item } from './item.js';

const read = ({ quality, lifetime, age }) => ({ quality, lifetime, age });

it('ages and expires items as plain lists would that were gone through every night', () => {
  const random = createRandom(1);
  const inventories = new Inventories(2, 1);
  for (const slot of [0, 1, 2]) inventories.resetRow(slot);
  const models = Array.from({ length: 6 }, () => []);
  let expiries = 0;
  for (let step = 0; step < 20_000; step++) {
    const at = random.int(0, 5);
    const [holding, model] = [inventories.asQueue(at), models[at]];
    const deed = random.int(0, 9);
    if (deed < 3) {
      const item = new Item(step, random.chance(0.05) ? FOREVER : random.int(0, 12));
      item.age = random.int(0, 3);
      model.push(read(item));
      holding.push(item);
    } else if (deed < 7) {
      const expired = [];
      for (let item = inventories.passNight(at); item; item = item.next) expired.push(read(item));
      const due = model.filter((item) => ++item.age > item.lifetime);
      models[at] = model.filter((item) => !due.includes(item));
      expect(expired).toEqual(due);
      expiries += due.length;
    } else if (deed === 7) {
      inventories.wearOldest(at, 2);
      if (model[0] && model[0].lifetime !== FOREVER) model[0].lifetime = Math.max(0, model[0].lifetime - 2);
    } else if (model.length > 0) {
      const place = deed === 8 ? 0 : random.int(0, model.length - 1);
      const item = deed === 8 ? holding.takeOldest() : holding.take(holding.toArray()[place]);
      expect(read(item)).toEqual(model.splice(place, 1)[0]);
    }
    expect(holding.length).toBe(models[at].length);
  }
  expect(expiries).toBeGreaterThan(1000);
  expect(inventories.toArray(5).map(read)).toEqual(models[5]);
});

it('gives a slot that is used again nothing of its last owner', () => {
  const inventories = new Inventories(1, 1);
  inventories.push(0, new Item(50, 0));
  inventories.resetRow(0);
  expect([inventories.count(0), inventories.oldest(0), inventories.passNight(0)]).toEqual([0, null, null]);
});

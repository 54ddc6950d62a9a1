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
    const [slot, good] = [random.int(0, 2), random.int(0, 1)];
    const [holding, model] = [inventories.holding(slot, good), models[2 * slot + good]];
    const deed = random.int(0, 9);
    if (deed < 3) {
      const item = new Item(step, random.chance(0.05) ? FOREVER : random.int(0, 12));
      item.age = random.int(0, 3);
      model.push(read(item));
      holding.push(item);
    } else if (deed < 7) {
      const expired = [];
      if (inventories.passNight(slot, good))
        for (let item = holding.takeExpired(); item; item = item.next) expired.push(read(item));
      const due = model.filter((item) => ++item.age > item.lifetime);
      models[2 * slot + good] = model.filter((item) => !due.includes(item));
      expect(expired).toEqual(due);
      expiries += due.length;
    } else if (deed === 7) {
      holding.wearOldest(2);
      if (model[0] && model[0].lifetime !== FOREVER) model[0].lifetime = Math.max(0, model[0].lifetime - 2);
    } else if (model.length > 0) {
      const place = deed === 8 ? 0 : random.int(0, model.length - 1);
      const item = deed === 8 ? holding.takeOldest() : holding.take(holding.toArray()[place]);
      expect(read(item)).toEqual(model.splice(place, 1)[0]);
    }
    expect(inventories.count(slot, good)).toBe(models[2 * slot + good].length);
  }
  expect(expiries).toBeGreaterThan(1000);
  expect(inventories.holding(2, 1).toArray().map(read)).toEqual(models[5]);
});

it('gives a slot that is used again nothing of its last owner', () => {
  const inventories = new Inventories(1, 1);
  inventories.holding(0, 0).push(new Item(50, 0));
  inventories.resetRow(0);
  expect([inventories.count(0, 0), inventories.holding(0, 0).oldest, inventories.passNight(0, 0)]).toEqual([
    0,
    null,
    false,
  ]);
});

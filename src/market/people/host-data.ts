import * as z from 'zod/mini';
import { codec } from '../engine/save-parts.js';
import { hostData, name } from '../schema/fields.js';
import type { People } from './people.js';

const savedData = z.array(z.tuple([name, hostData]));

/** Shows each resident's `data`, and saves that which a command has changed. */
export function keepHostData(sim: People): void {
  sim.shopperView.add((view, { data }) => (data ? { ...view, data: JSON.parse(JSON.stringify(data)) } : view));
  sim.marketParts.add(
    'data',
    codec(
      savedData,
      () =>
        JSON.parse(
          JSON.stringify(sim.shoppers.all.flatMap(({ id, data, spec }) => (data === spec.data ? [] : [[id, data]]))),
        ),
      (_, saved) => {
        for (const [id, data] of saved) {
          const resident = sim.shoppers.find(id);
          if (resident) resident.data = data;
        }
      },
    ),
  );
}

import * as z from 'zod/mini';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { name } from '../../schema/fields.js';
import { figure } from '../../schema/saved.js';
import { UNKNOWN } from './opinions.js';
import type { Shopper } from './shopper.js';

const savedColumn = z.array(z.tuple([name, figure]));

/** Saves one column of what systems keep about the shops that it knows. Zeros are left out. */
export function opinionCodec(column: number): Codec<Shopper, z.output<typeof savedColumn>> {
  return codec(
    savedColumn,
    ({ shops, firstOpinion, sim }: Shopper) => {
      const saved: z.output<typeof savedColumn> = [];
      for (let place = 0; place < shops.length; place++) {
        const value = sim.opinions.data.get(firstOpinion + place, column);
        if (value !== 0) saved.push([shops[place].id, value]);
      }
      return saved;
    },
    (shopper, saved) => {
      for (const [id, value] of saved) {
        const opinion = shopper.opinionOf(shopper.shopNamed(id));
        if (opinion !== UNKNOWN) shopper.sim.opinions.data.set(opinion, column, value);
      }
    },
  );
}

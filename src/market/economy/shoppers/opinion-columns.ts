import * as z from 'zod/mini';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { name } from '../../schema/fields.js';
import { figure } from '../../schema/saved.js';
import { opinionNamed } from './opinion.js';
import type { Shopper } from './shopper.js';

const column = z.array(z.tuple([name, figure]));

/** Saves one column of what systems keep about the shops that it knows. Zeros are left out. */
export function opinionCodec(at: number): Codec<Shopper, z.output<typeof column>> {
  return codec(
    column,
    ({ opinions }: Shopper) => {
      const saved: z.output<typeof column> = [];
      for (const opinion of opinions) if (opinion.get(at) !== 0) saved.push([opinion.shop.id, opinion.get(at)]);
      return saved;
    },
    ({ opinions }, saved) => {
      for (const [id, value] of saved) opinionNamed(opinions, id)?.set(at, value);
    },
  );
}

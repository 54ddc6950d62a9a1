import * as z from 'zod/mini';
import { figure, name } from '../save/format.js';
import type { Shopper } from '../shopper.js';
import { type Codec, codec } from '../system.js';

/** A feeling that has faded below this is forgotten. */
export const TRACE = 0.005;

const column = z.array(z.tuple([name, figure]));

/** Saves one column of a shopper's notes on the shops that it knows. Zeros are left out. */
export function noteCodec(at: number): Codec<Shopper, z.output<typeof column>> {
  return codec(
    column,
    ({ opinions }: Shopper) =>
      opinions.flatMap((opinion): [string, number][] =>
        opinion.note(at) ? [[opinion.shop.id, opinion.note(at)]] : [],
      ),
    ({ opinions }, saved) => {
      for (const [id, value] of saved) {
        const opinion = opinions.find(({ shop }) => shop.id === id);
        opinion?.setNote(at, value);
      }
    },
  );
}

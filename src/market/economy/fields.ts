import { between, nameOf, whole } from '../../schema/fields.js';

/** Keeps sums of cents exact in a double, however long the run. */
export const MOST_MONEY = 1_000_000_000;

export const MOST_ITEMS = 10_000;

/** The lifetime of what never wears out. */
export const FOREVER = 1_000_000;

export const MOST_TAGS = 64;

export const amount = between(0, MOST_MONEY);

export const balance = between(-MOST_MONEY, MOST_MONEY);

export const count = whole(0, MOST_ITEMS);

export const quality = whole(0, 100);

export const margin = between(-100, 100_000);

export const goodName = nameOf('good', 'goods');

/** The id of a good, or a tag that some goods have. */
export const goodOrTag = nameOf('good', 'goods', { aliases: 'tags' });

export const shopName = nameOf('shop', 'shops');

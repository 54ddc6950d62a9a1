// Estimates with 95% confidence intervals.

export interface Estimate {
  readonly value: number;
  /** Infinite when there are too few runs to say. */
  readonly low: number;
  readonly high: number;
}

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;
/** Student's t has the same percentile here for 1 to 5 degrees of freedom. */
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];

/** Past the table, the Cornish–Fisher expansion is right to three decimals. */
export function studentT(freedom: number): number {
  const square = Z * Z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92160,
  ];
  return SMALL_T[freedom - 1] ?? Z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0));
}

/** Wilson's score interval, which stays honest at 0 and at all of the runs. */
export function share(hits: number, runs: number): Estimate {
  const value = hits / runs;
  const weight = (Z * Z) / runs;
  const middle = (value + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * value * (1 - value) + (weight * weight) / 4) / (1 + weight);
  return { value, low: hits === 0 ? 0 : middle - spread, high: hits === runs ? 1 : middle + spread };
}

/** With Student's t interval. */
export function mean(values: readonly number[]): Estimate {
  const { length } = values;
  const value = values.reduce((sum, each) => sum + each, 0) / length;
  const squares = values.reduce((sum, each) => sum + (each - value) * (each - value), 0);
  const spread = length > 1 ? studentT(length - 1) * Math.sqrt(squares / (length - 1) / length) : Infinity;
  return { value, low: value - spread, high: value + spread };
}

/** Interpolates between the two nearest of some values that are in order. */
export function quantile(sorted: readonly number[], fraction: number): number {
  const place = fraction * (sorted.length - 1);
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below]);
}

/**
 * The share that is still alive after each of `times`, which are in order, given when each died (null for never).
 * Every run is watched to the same end, so this is the Kaplan–Meier curve, and each point is a plain share.
 */
export function survival(deaths: readonly (number | null)[], times: readonly number[]): Estimate[] {
  const sorted = deaths.filter((time) => time !== null).sort((a, b) => a - b);
  let dead = 0;
  return times.map((time) => {
    while (dead < sorted.length && sorted[dead] <= time) dead++;
    return share(deaths.length - dead, deaths.length);
  });
}

/** Tukey's fences: a value beyond them is an outlier. */
export function fences(sorted: readonly number[]): [low: number, high: number] {
  const [first, third] = [quantile(sorted, 0.25), quantile(sorted, 0.75)];
  return [first - 1.5 * (third - first), third + 1.5 * (third - first)];
}

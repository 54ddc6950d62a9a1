/** The reasons for one decision, as plain data. Every technique gives this shape; `formatWhy` turns it into text. */
export interface Why {
  /** What was decided, in a line: "Day 12: saver-2 went to right". */
  readonly headline: string;
  /** The nodes that the decision passed through, from the root down. */
  readonly branch: readonly WhyStep[];
  /** The options weighed: the best first, and those ruled out last. */
  readonly options: readonly WhyOption[];
  /** Decisions and events that this one rests on. */
  readonly because: readonly Why[];
}

/** One node on the branch taken. */
export interface WhyStep {
  /** The node's path in its mind's definition. */
  readonly node: string;
  /** The state's name, the question asked or the action taken. */
  readonly label: string;
  /** The answer that it gave, such as "yes". */
  readonly answer?: string;
}

/** Something that was, or might have been, chosen. */
export interface WhyOption {
  readonly name: string;
  readonly chosen: boolean;
  /** Null when the option was ruled out before it was scored. */
  readonly score: number | null;
  readonly terms: readonly WhyTerm[];
  /** How the terms make the score. The default is `sum`. */
  readonly combine?: 'sum' | 'product';
  /** What ruled it out, such as "closed". */
  readonly ruledOut?: string;
}

/** One named part of a score. */
export interface WhyTerm {
  readonly name: string;
  readonly value: number;
  /** Numbers whose product is `value`, such as a weight and what it weighs. */
  readonly factors?: readonly { readonly name: string; readonly value: number }[];
}

/** At most two decimals, or two significant digits for a small number, and never "-0". */
export function formatNumber(value: number): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2)) + 0);
}

function formatTerm(term: WhyTerm): string {
  const factors = term.factors?.length ? term.factors : [term];
  return factors.map(({ name, value }) => `${name} ${formatNumber(value)}`).join(' × ');
}

function formatOption({ score, terms, combine, ruledOut }: WhyOption): string {
  const product = combine === 'product';
  const working = terms
    .filter(({ value }) => product || value !== 0)
    .map(formatTerm)
    .join(product ? ' × ' : ' + ');
  const scored = score === null ? '' : formatNumber(score) + (working && ` = ${working}`);
  return [scored, ruledOut && `ruled out: ${ruledOut}`].filter(Boolean).join('; ');
}

function whyLines({ headline, branch, options, because }: Why): string[] {
  const width = options.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const path = branch
    .map(({ label, answer }) => (answer === undefined ? label : `${label}: ${answer}`))
    // A state often has the name of the action that it does.
    .filter((step, i, steps) => step !== steps[i - 1])
    .join(' → ');
  const details = [
    ...(path ? [path] : []),
    ...options.map((option) => `${option.name.padEnd(width)}  ${formatOption(option)}`.trimEnd()),
    ...because.flatMap(whyLines),
  ];
  return [headline, ...details.map((line) => `  ${line}`)];
}

/** Writes a decision's reasons for a person to read. The wording may change between releases. */
export function formatWhy(why: Why): string {
  return whyLines(why).join('\n');
}

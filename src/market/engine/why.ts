import type { Why, WhyOption } from '../../core/why.js';

/** Puts the best first and those ruled out last, and marks the first as chosen. Ties keep their order. */
export function ranked(options: readonly Omit<WhyOption, 'chosen'>[]): WhyOption[] {
  const standing = ({ score, ruledOut }: (typeof options)[number]): number => (score === null ? 2 : ruledOut ? 1 : 0);
  return [...options]
    .sort((a, b) => standing(a) - standing(b) || (b.score ?? 0) - (a.score ?? 0))
    .map((option, i) => ({ ...option, chosen: i === 0 && standing(option) === 0 }));
}

/** A reason that is only a line, and what that rests on. */
export function remark(headline: string, because: Why[] = []): Why {
  return { headline, branch: [], options: [], because };
}

import { getOwn, sortedEntries } from '../../../core/data.js';
import { Catalog } from '../../engine/data/catalog.js';
import type { DeedSettings, KindSpec } from './schema.js';
import { MOST_INTEREST } from './schema.js';

/** A kind of deed, with every setting filled in. */
export interface DeedKind extends Readonly<Required<KindSpec>> {
  readonly id: string;
}

/** What the market's own people do. A world's kind of the same name is laid over one of these. */
const BUILT_IN: Readonly<Record<string, KindSpec>> = {
  death: { opinion: 0, seenWithin: 10, interest: 5, fade: 0.1, text: '{doer} has died' },
  favor: { opinion: 2, text: '{doer} did a good turn', textAgainst: '{doer} helped {victim}' },
  lie: { opinion: -3, text: '{doer} was caught in a lie', textAgainst: '{doer} lied to {victim}' },
  nuisance: { opinion: -0.5, interest: 0.5, text: '{doer} made a scene', textAgainst: '{doer} was rude to {victim}' },
};

/** A graver deed is forgiven more slowly. */
export function fadeOf({ fade }: DeedSettings, opinion: number): number {
  return fade / Math.max(1, Math.abs(opinion));
}

export function compileKinds(settings: DeedSettings): Catalog<DeedKind> {
  const kinds = sortedEntries({ ...BUILT_IN, ...settings.kinds }).map(([id, own]): DeedKind => {
    const spec = { ...getOwn(BUILT_IN, id), ...own };
    const { opinion } = spec;
    return {
      id,
      opinion,
      label: spec.label ?? id,
      seenWithin: spec.seenWithin ?? 6,
      text: spec.text ?? '{doer} was seen in an act of {deed}',
      textAgainst:
        own.textAgainst ?? own.text ?? spec.textAgainst ?? '{doer} was seen in an act of {deed} involving {victim}',
      interest: spec.interest ?? Math.min(MOST_INTEREST, 1 + Math.abs(opinion) / 2),
      fade: spec.fade ?? fadeOf(settings, opinion),
    };
  });
  return new Catalog(kinds);
}

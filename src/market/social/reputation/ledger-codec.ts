import * as z from 'zod/mini';
import { cell } from '../../../schema/fields.js';
import type { Catalog } from '../../engine/data/catalog.js';
import type { Engine } from '../../engine/engine.js';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { name, share } from '../../schema/fields.js';
import { figure, tally } from '../../schema/saved.js';
import type { Party } from './deed.js';
import { Deed, departed } from './deed.js';
import type { DeedKind } from './kinds.js';
import type { DeedLedger } from './ledger.js';

/** Kind, id and label. */
const savedParty = z.tuple([name, name, z.string()]);

const savedDeed = z.object({
  number: tally,
  day: tally,
  kind: name,
  by: savedParty,
  against: z.nullable(savedParty),
  at: z.nullable(cell),
  lie: tally,
  rumor: tally,
  left: share,
  /** The holder's kind and id, then the effect, the strength and the tellers. */
  impressions: z.array(z.tuple([name, name, figure, share, z.array(name)])),
});

const savedLedger = z.object({
  count: tally,
  deeds: z.array(savedDeed),
  /** The kind and id of the holder and of the other, and then the opinion. */
  settled: z.array(z.tuple([name, name, name, name, figure])),
});

type SavedLedger = z.output<typeof savedLedger>;

function writeParty({ kind, id, label }: Party): z.output<typeof savedParty> {
  return [kind, id, label];
}

function writeDeed(deed: Deed): z.output<typeof savedDeed> {
  const { number, day, sort, by, against, at, lie, rumor, left } = deed;
  return {
    ...{ number, day, lie, rumor, left },
    kind: sort.id,
    by: writeParty(by),
    against: against && writeParty(against),
    at: at && [at.x, at.y],
    impressions: Array.from(deed.impressions, ([{ kind, id }, { effect, strength, tellers }]) => [
      kind,
      id,
      effect + 0,
      strength,
      [...tellers],
    ]),
  };
}

export function ledgerCodec(sim: Engine, ledger: DeedLedger, kinds: Catalog<DeedKind>): Codec<null> {
  const find = (kind: string, id: string): Party | undefined => sim.subjects.get(kind)?.(id) as Party | undefined;
  const readParty = ([kind, id, label]: z.output<typeof savedParty>): Party =>
    find(kind, id) ?? departed({ id, label });

  const write = (): SavedLedger => ({
    count: ledger.count,
    deeds: Array.from(ledger.deeds.values(), writeDeed),
    settled: [...ledger.settled].flatMap(([holder, opinions]): SavedLedger['settled'] =>
      Array.from(opinions, ([other, opinion]) => [holder.kind, holder.id, other.kind, other.id, opinion]),
    ),
  });

  const read = (_: null, saved: SavedLedger): void => {
    ledger.count = saved.count;
    for (const [holderKind, holderId, otherKind, otherId, opinion] of saved.settled) {
      const [holder, other] = [find(holderKind, holderId), find(otherKind, otherId)];
      if (holder && other) ledger.settle(holder, other, opinion);
    }
    for (const { number, day, kind, by, against, at, lie, rumor, left, impressions } of saved.deeds) {
      const sort = kinds.find(kind);
      if (!sort) continue;
      const where = at && { x: at[0], y: at[1] };
      const deed = new Deed(number, day, {
        sort,
        by: readParty(by),
        against: against && readParty(against),
        at: where,
        lie,
      });
      deed.rumor = rumor;
      deed.left = left;
      for (const [holderKind, id, effect, strength, tellers] of impressions) {
        const holder = find(holderKind, id);
        if (holder) deed.impressions.set(holder, { effect, strength, tellers });
      }
      ledger.add(deed);
    }
  };

  return codec(savedLedger, write, read);
}

// Supply chains as graphs. A stage is one good at one business, and a link is the way from one stage to the next.
import type { Market, ShopDetails } from 'denizen/market';
import type { Amount, Flows } from './flow-log.js';

type Line = NonNullable<ShopDetails['business']>['lines'][number];

export interface ChainStage {
  readonly shop: ShopDetails;
  readonly line: Line;
  /** Its place in the diagram: raw goods are in the first column. */
  column: number;
  row: number;
}

export interface ChainLink extends Amount {
  readonly from: ChainStage;
  readonly to: ChainStage;
  readonly isCarted: boolean;
}

export interface Chain {
  readonly stages: readonly ChainStage[];
  readonly links: readonly ChainLink[];
}

function linksBetween(stages: readonly ChainStage[], flows: Flows): ChainLink[] {
  return stages.flatMap((to) =>
    to.line.suppliers.flatMap(({ shop, good }) => {
      const from = stages.find((stage) => stage.shop.id === shop && stage.line.good === good);
      const [direct, carted] = [flows.of('goods', shop, to.shop.id, good), flows.of('carted', shop, to.shop.id, good)];
      const [count, money] = [direct.count + carted.count, direct.money + carted.money];
      return from ? { from, to, count, money, isCarted: carted.count > direct.count } : [];
    }),
  );
}

/** Each stage stands to the right of its suppliers, and level with the first if it can. A circle is cut where it closes. */
function arrange({ stages, links }: Chain): void {
  const placed = new Set<ChainStage>();
  const taken = new Set<string>();
  const place = (stage: ChainStage, path: readonly ChainStage[]): void => {
    if (placed.has(stage)) return;
    const before = links.filter(({ from, to }) => to === stage && !path.includes(from)).map(({ from }) => from);
    for (const supplier of before) place(supplier, [...path, stage]);
    stage.column = Math.max(0, ...before.map(({ column }) => column + 1));
    stage.row = before.at(0)?.row ?? 0;
    while (taken.has(`${stage.column} ${stage.row}`)) stage.row++;
    taken.add(`${stage.column} ${stage.row}`);
    placed.add(stage);
  };
  for (const stage of stages) place(stage, []);
}

/** The chains that run through these shops, the longest first. */
export function chainsOf(market: Market, shops: readonly string[], flows: Flows): Chain[] {
  const stages = shops
    .map((id) => market.shop(id))
    .flatMap((shop) => (shop.business?.lines ?? []).map((line) => ({ shop, line, column: 0, row: 0 })));
  const links = linksBetween(stages, flows);
  const left = new Set<ChainStage>(stages);
  const chains: Chain[] = [];
  for (const first of left) {
    const members = new Set([first]);
    for (const member of members) {
      left.delete(member);
      for (const { from, to } of links) if (from === member || to === member) members.add(from).add(to);
    }
    chains.push({
      stages: stages.filter((each) => members.has(each)),
      links: links.filter(({ to }) => members.has(to)),
    });
  }
  for (const chain of chains) arrange(chain);
  return chains.sort((a, b) => b.stages.length - a.stages.length);
}

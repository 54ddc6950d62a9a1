import './chains.css';
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { goodName, nameOf } from '../../inspector/subjects/market-names.js';
import { useChanges } from '../../run/signal.js';
import { focusOf } from '../focus.js';
import { countIn } from '../looks.js';
import { looksOf, type MarketProps, readingMoment } from '../lookups.js';
import { GoodIcon } from '../pictures.js';
import { type Flows, flowLogOf } from './flow-log.js';
import { type Chain, type ChainLink, type ChainStage, chainsOf } from './graph.js';

/** In pixels. */
const [WIDTH, HEIGHT, ACROSS, DOWN] = [126, 52, 42, 4];

const SPENDING = { sale: 'on goods', services: 'on services', investment: 'in loans' };
const EARNING = { wage: 'in wages', profit: 'in profits', rent: 'in rent' };

const rounded = (value: number): string => value.toFixed(value > 0 && value < 9.95 ? 1 : 0);
const inPixels = (box: Readonly<Record<string, number>>): Record<string, string> =>
  Object.fromEntries(Object.entries(box).map(([side, length]) => [side, `${length}px`]));
const cornerOf = ({ column, row }: ChainStage): { left: number; top: number } => ({
  left: column * (WIDTH + ACROSS),
  top: row * (HEIGHT + DOWN),
});

/** What is wrong, if anything. A shortage that has not yet run the stock down is not worth a word. */
function troubleOf(market: Market, { shop, line }: ChainStage): string | undefined {
  if (shop.closedOn !== null) return 'closed';
  if (line.shortOf === null || countIn(shop.stock, line.good) >= line.target / 2) return undefined;
  if (line.lacked !== null) return `short of ${goodName(market, line.lacked)}`;
  return line.shortOf === 'cash' ? 'short of cash' : 'short of hands';
}

function Stage({ session, stage, flows }: MarketProps & { stage: ChainStage; flows: Flows }): JSX.Element {
  const { sim: market } = session;
  const { shop, line } = stage;
  const [stock, trouble] = [countIn(shop.stock, line.good), troubleOf(market, stage)];
  const [made, sold] = [flows.of('made', shop.id, line.good).count, flows.of('sold', shop.id, line.good).count];
  const [name, good] = [nameOf(market, shop.id), goodName(market, line.good)];
  const facts = [
    `${name} has ${stock} ${good}, and aims for ${line.target}.`,
    `Each day it ${line.recipe === null ? '' : `makes ${rounded(made)}, and `}sells ${rounded(sold)}.`,
    `It has ${shop.business?.staff.length} of ${shop.business?.positions} positions filled.`,
    'Click to see why it asks this price.',
  ];
  return (
    <button
      type="button"
      class={trouble ? 'chain-stage troubled' : 'chain-stage'}
      style={inPixels({ ...cornerOf(stage), width: WIDTH, height: HEIGHT })}
      title={facts.join('\n')}
      aria-pressed={shop.id === session.selected}
      onClick={() => session.select(shop.id)}
    >
      <b class="clip">{name}</b>
      <span class="row">
        <GoodIcon market={market} id={line.good} />
        <span class="grow">{looksOf(market).money(countIn(shop.prices, line.good))}</span>
        <small>{stock} left</small>
      </span>
      <small class="clip">
        {trouble ?? (line.recipe === null ? `sells ${rounded(sold)} a day` : `makes ${rounded(made)} a day`)}
      </small>
      <i style={{ width: `${Math.min(100, (100 * stock) / line.target)}%` }} />
    </button>
  );
}

function Link({ market, link }: { readonly market: Market; readonly link: ChainLink }): JSX.Element {
  const { from, to, count, money, isCarted } = link;
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const [x1, y1, x2, y2] = [start.left + WIDTH, start.top + HEIGHT / 2, end.left, end.top + HEIGHT / 2];
  const bend = y1 === y2 ? ACROSS / 2 : 4;
  const goods = `${rounded(count)} ${goodName(market, from.line.good)} a day${isCarted ? ' by cart' : ''}`;
  return (
    <g class={count > 0 ? 'flowing' : undefined}>
      <title>{`${nameOf(market, to.shop.id)} buys ${goods}, for ${looksOf(market).money(money)}`}</title>
      <path d={`M${x1} ${y1}h${bend}V${y2}H${x2 - 1}`} stroke-dasharray={isCarted ? '4 2' : undefined} />
      <path d={`M${x2 - 5} ${y2 - 3}l4 3l-4 3`} />
      <text x={x2 - ACROSS / 2 + 2} y={y2 - 5}>
        {rounded(count)}
      </text>
      <text x={x2 - ACROSS / 2 + 2} y={y2 + 13} class="money">
        {rounded(money)}
      </text>
    </g>
  );
}

function Diagram({ session, chain, flows }: MarketProps & { chain: Chain; flows: Flows }): JSX.Element {
  const corners = chain.stages.map(cornerOf);
  const size = {
    width: Math.max(...corners.map(({ left }) => left)) + WIDTH,
    height: Math.max(...corners.map(({ top }) => top)) + HEIGHT,
  };
  return (
    <div class="chain" style={inPixels(size)}>
      <svg {...size} role="img" aria-label="Deliveries">
        {chain.links.map((link, i) => (
          <Link key={i} market={session.sim} link={link} />
        ))}
      </svg>
      {chain.stages.map((stage) => (
        <Stage key={`${stage.shop.id} ${stage.line.good}`} session={session} stage={stage} flows={flows} />
      ))}
    </div>
  );
}

function moneyInWords(flows: Flows, shops: readonly string[], reasons: Readonly<Record<string, string>>): string {
  const parts = Object.entries(reasons).flatMap(([reason, words]) => {
    const total = shops.reduce((sum, shop) => sum + flows.of('money', shop, reason).money, 0);
    return total > 0 ? `${rounded(total)} ${words}` : [];
  });
  return parts.join(', ') || 'nothing';
}

/** Each supply chain from its raw goods to its shops. While it is shown, the scene shows the same flows. */
export function Chains({ session }: MarketProps): JSX.Element {
  const focus = focusOf(session);
  useChanges(session);
  useChanges(focus);
  const { sim: market, timeline } = session;
  const shops = focus.businesses(market);
  const { flows, chains } = useMemo(() => {
    const lastWeek = flowLogOf(session).lastWeek(market);
    return { flows: lastWeek, chains: chainsOf(market, shops, lastWeek) };
  }, [market, shops, readingMoment(session), timeline.interventions.length]);
  useLayoutEffect(() => focus.set({ links: chains.flatMap(({ links }) => links) }), [chains]);
  useLayoutEffect(() => () => focus.set({ links: undefined }), []);
  return (
    <section class="card chains" aria-label="Supply chains">
      <div class="diagrams">
        {chains.map((chain, i) => (
          <Diagram key={i} session={session} chain={chain} flows={flows} />
        ))}
      </div>
      <p class="dim">
        {flows.days === 0 ? (
          'The amounts show once a whole day has passed.'
        ) : (
          <>
            Links show the <b>goods</b> and <b class="money">money</b> of an average day; dashed is by cart. Households
            spend {moneyInWords(flows, shops, SPENDING)}, and get {moneyInWords(flows, shops, EARNING)}.
          </>
        )}
      </p>
    </section>
  );
}

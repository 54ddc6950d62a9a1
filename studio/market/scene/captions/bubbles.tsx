// Bubbles and name tags are page elements over the canvas: their text stays sharp, and stays text.
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import type { Box, Point } from '../../../canvas/camera.js';
import { nameOf } from '../../../inspector/subjects/market-names.js';
import { type Signal, useChanges } from '../../../run/signal.js';
import { looksOf } from '../../lookups.js';
import { GoodIcon } from '../../pictures.js';
import type { Placement } from './placement.js';
import type { Remark } from './remarks.js';

export interface Bubble extends Placement {
  readonly remark: Remark;
}

/** Its point is in screen pixels. */
export interface Tag extends Point {
  readonly text: string;
  readonly isSelected: boolean;
}

/** The name of a place, and what people are doing there. Its point is in screen pixels. */
export interface Sign extends Point {
  readonly name: string | undefined;
  readonly doings: string | undefined;
}

/** What the scene last drew. */
export interface Captions {
  readonly changed: Signal;
  market: Market;
  bubbles: readonly Bubble[];
  tags: readonly Tag[];
  signs: readonly Sign[];
}

/** In pixels, as the style sheet has them. */
const [WIDEST_TEXT, PADDING, TEXT_ROW, GOODS_ROW, ICON, GAP] = [132, 17, 14, 18, 18, 6];

const WIDEST_TAG = 190;

let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** Measuring an element would force a layout in each frame. */
function widthOf(text: string): number {
  if (!ruler) {
    ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  }
  return Math.ceil(ruler.measureText(text).width);
}

export function boxOfTag({ x, y, text }: Tag): Box {
  const width = Math.min(WIDEST_TAG, widthOf(text) + PADDING);
  return { x: x - width / 2, y, width, height: GOODS_ROW + GAP };
}

/** Something in a bubble's row of goods. */
interface Token {
  readonly good?: string;
  readonly text: string;
  readonly look?: 'paid' | 'missed';
}

function contentsOf(market: Market, remark: Remark): { words: string | undefined; tokens: Token[] } {
  const { line, note, wanted, bought, missed, paid, heading } = remark;
  const tokens: Token[] = [
    ...[...(line ? [] : wanted), ...bought].map(([good, count]) => ({ good, text: count > 1 ? String(count) : '' })),
    ...(paid > 0 ? [{ text: looksOf(market).money(Math.round(paid * 100) / 100), look: 'paid' as const }] : []),
    ...[...missed].map(([good, text]) => ({ good, text, look: 'missed' as const })),
  ];
  const errand = heading && `${heading.isToBuy ? 'Buy at' : 'Try'} ${nameOf(market, heading.shop)}`;
  return { words: line ?? (tokens.length > 0 ? undefined : (note ?? errand)), tokens };
}

/** The room that a remark's bubble takes. */
export function sizeOf(market: Market, remark: Remark): { width: number; height: number } {
  const { words = '', tokens } = contentsOf(market, remark);
  const length = widthOf(words);
  const rows = Math.ceil(length / WIDEST_TEXT);
  // Wrapped text leaves a ragged edge, which takes about half a word's room.
  const text = rows > 1 ? length / rows + 18 : length;
  const goods = tokens.reduce((sum, { good, text }) => sum + (good ? ICON : 0) + widthOf(text) + GAP, -GAP);
  const goodsRows = Math.max(0, Math.ceil(goods / (WIDEST_TEXT + ICON)));
  const width = Math.ceil(Math.max(text, goodsRows > 1 ? WIDEST_TEXT + ICON : goods)) + PADDING + 1;
  return { width, height: 7 + rows * TEXT_ROW + goodsRows * GOODS_ROW };
}

function Contents({ market, remark }: { readonly market: Market; readonly remark: Remark }): JSX.Element {
  const { words, tokens } = contentsOf(market, remark);
  return (
    <>
      {remark.line ? <q>{words}</q> : words && <p>{words}</p>}
      {tokens.map(({ good, text, look }, i) => (
        <span key={i} class={look}>
          {good !== undefined && <GoodIcon market={market} id={good} />}
          {text}
        </span>
      ))}
    </>
  );
}

const placed = ({ x, y }: Point): { translate: string } => ({ translate: `${Math.round(x)}px ${Math.round(y)}px` });

export function CaptionLayer({ captions }: { readonly captions: Captions }): JSX.Element {
  useChanges(captions);
  return (
    <div class="captions" aria-hidden="true">
      {captions.signs.map(({ name, doings, ...at }, i) => (
        <div key={`sign ${i}`} class="sign" style={placed(at)}>
          {name && <p class="clip">{name}</p>}
          {doings && <p class="clip doings">{doings}</p>}
        </div>
      ))}
      {captions.bubbles.map((bubble) => {
        const { remark, side, width, height } = bubble;
        const isThought = !remark.line && remark.bought.size + remark.missed.size === 0;
        return (
          <div
            key={remark.who}
            class={`bubble ${side}${isThought ? ' thought' : ''}`}
            style={{ ...placed(bubble), width: `${width}px`, minHeight: `${height}px` }}
          >
            <Contents market={captions.market} remark={remark} />
          </div>
        );
      })}
      {captions.tags.map(({ text, isSelected, ...at }, i) => (
        <div key={i} class={isSelected ? 'tag selected' : 'tag'} style={placed(at)}>
          {text}
        </div>
      ))}
    </div>
  );
}

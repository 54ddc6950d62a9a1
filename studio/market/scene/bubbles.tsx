// Bubbles and name tags are page elements over the canvas: their text stays sharp, and stays text.
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { overlap } from '../../canvas/boxes.js';
import type { Box, Point } from '../../canvas/camera.js';
import { type Signal, useChanges } from '../../run/signal.js';
import { looksOf, nameOf } from '../cast.js';
import { GoodIcon, ShopName } from '../pictures.js';
import type { Remark } from './remarks.js';

/** Its point is in screen pixels, as is a tag's. */
export interface Bubble extends Point {
  readonly remark: Remark;
  /** It goes beside the speaker where above it would hide a keeper or the shelves. */
  readonly side: 'above' | 'left' | 'right';
}

export interface Tag extends Point {
  readonly text: string;
  readonly isSelected: boolean;
}

/** What the scene last drew. */
export interface Captions {
  readonly changed: Signal;
  market: Market;
  bubbles: readonly Bubble[];
  tags: readonly Tag[];
}

const MOST_BUBBLES = 12;
const WIDEST = 190;
const LETTER = 6.2;

/** A guess, since measuring would force a layout in each frame. */
function boxOf(market: Market, { remark, x, y, side }: Bubble): Box {
  const { line, note, wanted, bought, missed, paid, heading } = remark;
  const goods = ((line ? 0 : wanted.size) + bought.size) * 32 + missed.size * 70 + (paid ? 44 : 0);
  const plain = note ?? `Buy at • ${nameOf(market, heading?.shop ?? '')}`;
  const length = 18 + ((line?.length ?? 0) * LETTER + goods || plain.length * LETTER);
  const lines = Math.ceil(length / WIDEST);
  // Wrapped text leaves a ragged edge, which takes some letters' room.
  const [width, height] = [lines > 1 ? length / lines + 5 * LETTER : length, 10 + 17 * lines];
  if (side === 'above') return { x: x - width / 2, y: y - height, width, height };
  return { x: side === 'left' ? x - width : x, y: y - height / 2, width, height };
}

/** Keeps the earlier of any two that would cover each other, and moves in those that would leave the screen. */
export function withRoom(market: Market, bubbles: readonly Bubble[], screenWidth: number): Bubble[] {
  const kept: Bubble[] = [];
  for (const wanted of bubbles) {
    const box = boxOf(market, wanted);
    const bubble = {
      ...wanted,
      x: wanted.x + Math.max(0, 4 - box.x) - Math.max(0, box.x + box.width + 4 - screenWidth),
    };
    if (kept.length < MOST_BUBBLES && !kept.some((other) => overlap(boxOf(market, other), boxOf(market, bubble))))
      kept.push(bubble);
  }
  return kept;
}

function Contents({ market, remark }: { readonly market: Market; readonly remark: Remark }): JSX.Element {
  const { line, note, wanted, bought, missed, paid, heading } = remark;
  const counted = line ? [...bought] : [...wanted, ...bought];
  const isPlain = !line && counted.length + missed.size === 0;
  return (
    <>
      {line && <q>{line}</q>}
      {counted.map(([good, count]) => (
        <span key={good}>
          <GoodIcon market={market} id={good} />
          {count > 1 && count}
        </span>
      ))}
      {paid > 0 && <b>{looksOf(market).money(Math.round(paid * 100) / 100)}</b>}
      {[...missed].map(([good, reason]) => (
        <span key={`no ${good}`} class="missed">
          <s>
            <GoodIcon market={market} id={good} />
          </s>
          {reason}
        </span>
      ))}
      {isPlain && note}
      {isPlain && !note && heading && (
        <span>
          {heading.isToBuy ? 'Buy at' : 'Try'} <ShopName market={market} id={heading.shop} />
        </span>
      )}
    </>
  );
}

const placed = ({ x, y }: Point): { translate: string } => ({ translate: `${Math.round(x)}px ${Math.round(y)}px` });

export function CaptionLayer({ captions }: { readonly captions: Captions }): JSX.Element {
  useChanges(captions);
  return (
    <div class="captions" aria-hidden="true">
      {captions.bubbles.map((bubble) => {
        const { remark, side } = bubble;
        const isThought = !remark.line && remark.bought.size + remark.missed.size === 0;
        const maxWidth = remark.line ? `${boxOf(captions.market, bubble).width + 2 * LETTER}px` : undefined;
        return (
          <div
            key={remark.who}
            class={`bubble ${side}${isThought ? ' thought' : ''}`}
            style={{ ...placed(bubble), maxWidth }}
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

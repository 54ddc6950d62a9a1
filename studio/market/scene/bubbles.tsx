// Bubbles and name tags are page elements over the canvas: their text stays sharp, and stays text.
import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { overlap } from '../../canvas/boxes.js';
import type { Box, Point } from '../../canvas/camera.js';
import { type Signal, useChanges } from '../../run/signal.js';
import { looksOf } from '../cast.js';
import { GoodIcon, ShopName } from '../pictures.js';
import type { Remark } from './remarks.js';

/** Its point is in screen pixels, as is a tag's. */
export interface Bubble extends Point {
  readonly remark: Remark;
  /** Beside the speaker and not above it, where that would hide a keeper or the shelves. */
  readonly isBeside: boolean;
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

/** A guess, since measuring would force a layout in each frame. */
function boxOf({ remark, x, y, isBeside }: Bubble): Box {
  const { line, wanted, bought, missed, paid } = remark;
  const goods = ((line ? 0 : wanted.size) + bought.size) * 30 + missed.size * 62 + (paid ? 44 : 0);
  const length = 18 + ((line?.length ?? 0) * 6.2 + goods || 80);
  const [width, height] = [Math.min(WIDEST, length), 10 + 17 * Math.ceil(length / WIDEST)];
  return isBeside ? { x, y: y - height / 2, width, height } : { x: x - width / 2, y: y - height, width, height };
}

/** Keeps the earlier of any two that would cover each other, and moves in those that would leave the screen. */
export function withRoom(bubbles: readonly Bubble[], screenWidth: number): Bubble[] {
  const kept: Bubble[] = [];
  for (const wanted of bubbles) {
    const box = boxOf(wanted);
    const bubble = {
      ...wanted,
      x: wanted.x + Math.max(0, 4 - box.x) - Math.max(0, box.x + box.width + 4 - screenWidth),
    };
    if (kept.length < MOST_BUBBLES && !kept.some((other) => overlap(boxOf(other), boxOf(bubble)))) kept.push(bubble);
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
      {captions.bubbles.map(({ remark, isBeside, ...at }) => {
        const isThought = !remark.line && remark.bought.size + remark.missed.size === 0;
        return (
          <div
            key={remark.who}
            class={`bubble${isThought ? ' thought' : ''}${isBeside ? ' beside' : ''}`}
            style={placed(at)}
          >
            <Contents market={captions.market} remark={remark} />
          </div>
        );
      })}
      {captions.tags.map(({ text, isSelected, ...at }) => (
        <div key={isSelected} class={isSelected ? 'tag selected' : 'tag'} style={placed(at)}>
          {text}
        </div>
      ))}
    </div>
  );
}

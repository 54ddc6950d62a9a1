// Where bubbles go: on the side of the speaker where they hide the least. All is in screen pixels.
import { grown, overlap, sharedArea } from '../../../canvas/boxes.js';
import type { Box } from '../../../canvas/camera.js';

const SIDES = ['above', 'right', 'left'] as const;
type Side = (typeof SIDES)[number];

export interface Utterance {
  /** The same for as long as the same thing is being said. */
  readonly key: string;
  readonly speaker: Box;
  readonly width: number;
  readonly height: number;
}

export interface Placement extends Box {
  readonly side: Side;
}

const TAIL = 5;
/** How far down a figure its mouth is. */
const MOUTH = 0.45;
/** Each bubble on show needs this much of the screen, so that a crowd is not lost behind its own talk. */
const AREA_PER_BUBBLE = 70_000;
/** Above is where a bubble is expected, so it goes elsewhere only to hide this much less. */
const HABIT = 120;

function placeOn(side: Side, { speaker, width, height }: Utterance): Placement {
  const y = side === 'above' ? speaker.y - height - TAIL : speaker.y + speaker.height * MOUTH - height / 2;
  const x = {
    above: speaker.x + (speaker.width - width) / 2,
    right: speaker.x + speaker.width + TAIL,
    left: speaker.x - width - TAIL,
  }[side];
  return { side, x, y, width, height };
}

/** A bubble keeps its side while it lasts, so that it does not flit about as people pass. */
export class BubblePlacer {
  private sides = new Map<string, Side>();

  /** Earlier utterances go first. One that finds no room on the screen and clear of the others is left out. */
  place<Said extends Utterance>(said: Iterable<Said>, sights: readonly Box[], screen: Box): (Said & Placement)[] {
    const placed: (Said & Placement)[] = [];
    const hasRoom = (place: Placement): boolean =>
      sharedArea(place, screen) > 0.95 * place.width * place.height &&
      !placed.some((other) => overlap(grown(other, 2), place));
    const hidden = (place: Placement): number =>
      sights.reduce((area, sight) => area + sharedArea(sight, place), place.side === 'above' ? 0 : HABIT);
    for (const utterance of said) {
      if (placed.length * AREA_PER_BUBBLE >= screen.width * screen.height) break;
      const free = SIDES.map((side) => placeOn(side, utterance)).filter(hasRoom);
      const place =
        free.find(({ side }) => side === this.sides.get(utterance.key)) ??
        free.sort((a, b) => hidden(a) - hidden(b)).at(0);
      if (place) placed.push({ ...utterance, ...place });
    }
    this.sides = new Map(placed.map(({ key, side }) => [key, side]));
    return placed;
  }
}

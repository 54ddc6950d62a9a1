// Puts a line of play into words, such as "rally knight, who can then kill king".
import { formatCell } from '../../arena.js';
import { expectedDamage } from '../board/probability.js';
import { describeAction } from '../memory/explain.js';
import type { PlayedTurn, Position } from './position.js';
import { tallyOf, unaided } from './tally.js';

function deedOf(position: Position, { cell, actor, candidate: { forecast, target, cellIndex } }: PlayedTurn): string {
  const { arena } = position.snapshot;
  if (!forecast) return cellIndex === 0 ? 'wait' : `move to ${formatCell(arena.point(cell))}`;
  const fallen = [...tallyOf(position).tolls.values()]
    .filter(({ unit, isEnemy, isGone }) => isEnemy && isGone && position.parent?.snapshot.find(unit.id))
    .map(({ unit }) => unit.id);
  const isPlain = forecast.step.kind === 'attack' && target !== undefined && fallen.includes(target.id);
  const kills = fallen.length > 0 ? `kill ${fallen.join(' and ')}` : '';
  const deed = isPlain
    ? kills
    : describeAction(forecast.step) + (kills && (fallen.join() === target?.id ? ' for the kill' : ` to ${kills}`));
  return position.snapshot.find(actor.id) ? deed : `${deed} at the cost of its life`;
}

/** Whether the turns before it made a turn possible, or its blow harder. */
function isEnabled(position: Position, { action, candidate: { blow } }: PlayedTurn): boolean {
  if (action === null) return false;
  const plain = unaided(position);
  return !plain || expectedDamage(blow ?? {}) > expectedDamage(plain.blow ?? {});
}

export function storyOf({ line }: Position): string {
  let story = '';
  let before: PlayedTurn | undefined;
  for (const position of line) {
    const turn = position.turn as PlayedTurn;
    const deed = deedOf(position, turn);
    if (before && deed === 'wait') continue;
    if (!before) story = `${turn.unit} will ${deed}`;
    else if (!isEnabled(position, turn)) story += `; ${turn.unit} will ${deed}`;
    else if (before.candidate.target?.id === turn.unit) story += `, who can then ${deed}`;
    else story += `; ${turn.unit} can then ${deed}`;
    before = turn;
  }
  return story;
}

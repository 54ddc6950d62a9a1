import { expect, it } from 'vitest';
import { openGrid } from '../grid/grid.js';
import { createGrid } from '../index.js';
import { diceFor } from '../plain.fixture.js';
import { finishWork } from '../structures/work.js';
import { buildJumpTable } from './jump-table.js';

it.each(['four', 'eight'])('keeps the table of jumps just as it would be built afresh, with %s moves', (moves) => {
  const { roll, pick } = diceFor(1);
  for (let board = 0; board < 60; board++) {
    const [width, height, sparse] = [pick([1, 2, 9, 45]), pick([1, 2, 9, 45]), pick([3, 20, 2000])];
    const grid = createGrid({ width, height, moves, cost: () => (roll(sparse) ? 1 : Infinity) });
    const ground = openGrid(grid).movementFor({ size: pick([1, 1, 2]) });
    const edit = () => grid.setCost(roll(width), roll(height), pick([1, Infinity]));
    const work = buildJumpTable(ground);
    let step = work.next();
    for (; !step.done; step = work.next()) if (board % 2) edit();
    for (let edits = 0; edits < 30; edits++) edit();
    expect(step.value.join()).toBe(finishWork(buildJumpTable(ground)).join());
  }
});

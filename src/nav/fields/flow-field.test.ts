import { describe, expect, it } from 'vitest';
import { at, gridFrom } from '../drawing.fixture.js';
import { createField, createFleeField, createGraph, createGrid, createPathfinder } from '../index.js';

describe('a field', () => {
  it('leads each cell to its own nearest goal', () => {
    const field = createField(gridFrom('..9....'), [at(0, 0), at(6, 0)]);
    expect([0, 1, 2, 3, 6].map((x) => field.next(at(x, 0))?.x)).toEqual([undefined, 0, 1, 4, undefined]);
  });

  it('breaks ties the same way whatever its budget, and whatever was prepared', () => {
    const grid = createGrid({
      width: 20,
      height: 20,
      moves: 'eight',
      cost: (x, y) => ((x * y) % 7 === 3 ? 'wall' : 1),
    });
    const whole = createField(grid, [at(0, 0)]).pathFrom(at(7, 12));
    createPathfinder(grid).prepare();
    expect(createField(grid, [at(0, 0)], { budget: whole.cost }).pathFrom(at(7, 12))).toEqual(whole);
  });
});

describe('a flee field', () => {
  const alley = gridFrom(`
    . . . . # # # # # # # # # # # # # # # # # # # #
    # # . . . . . . . . . . . . . . . . . . . . . .`);
  const [threat, coward] = [at(3, 0), at(2, 0)];

  it('leaves a dead end for distant safety, without touching the threat', () => {
    const { cells, cost } = createFleeField(alley, [threat]).pathFrom(coward);
    expect(cells.at(-1)).toEqual(at(23, 1));
    expect(cells).not.toContainEqual(threat);
    expect(cost).toBeCloseTo(22);
  });

  it('cowers in the dead end when it is not daring', () => {
    expect(createFleeField(alley, [threat], { daring: 1.01 }).pathFrom(coward).cells.at(-1)).toEqual(at(0, 0));
  });

  it('stops at the edge of its budget', () => {
    const field = createFleeField(alley, [threat], { budget: 5 });
    expect([field.pathFrom(at(4, 1)).cells.at(-1), field.costAt(at(8, 1))]).toEqual([at(7, 1), Infinity]);
  });

  it('works on a graph', () => {
    const graph = createGraph({
      edges: [
        { from: 'gate', to: 'yard' },
        { from: 'yard', to: 'keep' },
      ],
    });
    expect(createFleeField(graph, ['gate']).next('yard')).toBe('keep');
  });

  it('refuses a daring at which nobody would move', () => {
    expect(() => createFleeField(alley, [threat], { daring: 1 })).toThrow('daring must be a number above 1');
  });
});

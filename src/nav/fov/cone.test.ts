import { describe, expect, it } from 'vitest';
import { at, drawn, gridFrom, picture } from '../drawing.fixture.js';
import { canSee, createField, createGrid, createPathfinder, fieldOfView } from '../index.js';
import { ALL_MOVES, diceFor, randomBoard } from '../plain.fixture.js';

describe('a cone of sight', () => {
  it('shows a guard that faces east only the cells ahead of it', () => {
    const grid = createGrid({ width: 5, height: 5 });
    expect(picture(grid, fieldOfView(grid, at(1, 2), 9, { facing: 'east', angle: 90 }).cells)).toEqual(
      drawn(`
      . . . * *
      . . * * *
      . * * * *
      . . * * *
      . . . * *`),
    );
  });

  it.each(ALL_MOVES)('is the part of the whole view within half its angle, with %s', (moves) => {
    const pushed = (line) => ((line + (moves.includes('even') ? 1 : 0)) % 2) / 2;
    const center = ({ x, y }) => {
      if (moves.endsWith('rows')) return at(x + pushed(y), y * Math.sqrt(0.75));
      return moves.endsWith('columns') ? at(x * Math.sqrt(0.75), y + pushed(x)) : at(x, y);
    };
    for (let seed = 0; seed < 30; seed++) {
      const dice = diceFor(seed);
      const { grid, cells } = randomBoard(dice, { moves, terrain: [1] });
      const [from, heading, angle] = [dice.pick(cells), dice.roll(628) / 100, dice.pick([20, 90, 180, 270, 360])];
      const cone = { facing: at(3 * Math.cos(heading), 3 * Math.sin(heading)), angle };
      const isAhead = (cell) => {
        const [dx, dy] = [center(cell).x - center(from).x, center(cell).y - center(from).y];
        return (!dx && !dy) || Math.cos(Math.atan2(dy, dx) - heading) > Math.cos((angle * Math.PI) / 360) - 1e-9;
      };
      expect(fieldOfView(grid, from, 6, cone).cells).toEqual(fieldOfView(grid, from, 6).cells.filter(isAhead));
      for (const to of cells) expect(canSee(grid, from, to, cone)).toBe(canSee(grid, from, to) && isAhead(to));
    }
  });

  it("points through a hex's side at its neighbor", () => {
    const grid = createGrid({ width: 5, height: 5, moves: 'hex-odd-rows' });
    expect(fieldOfView(grid, at(2, 2), 2, { facing: 'northeast', angle: 0 }).cells).toEqual([
      at(3, 0),
      at(2, 1),
      at(2, 2),
    ]);
  });

  it.each([
    [{ facing: 'up', angle: 90 }, 'facing must be one of'],
    [{ facing: at(0, 0), angle: 90 }, 'other than (0, 0)'],
    [{ facing: 1.57, angle: 90 }, 'facing must be a side'],
    [{ facing: 'east', angle: 361 }, 'from 0 to 360 degrees'],
    [{ facing: 'east', angel: 90 }, 'angel'],
  ])('refuses %j', (cone, message) => {
    expect(() => fieldOfView(gridFrom('..'), at(0, 0), 3, cone)).toThrow(message);
  });
});

describe('a position between cells', () => {
  const grid = gridFrom('....\n.#..\n....');
  const finder = createPathfinder(grid);

  it('stands for the cell that it rounds to', () => {
    const [position, cell] = [at(-0.4, 0.5), at(0, 1)];
    expect(finder.findPath(position, at(2.2, 1.4))).toEqual(finder.findPath(cell, at(2, 1)));
    expect(finder.reach(position, 2).cells).toEqual(finder.reach(cell, 2).cells);
    expect(createField(grid, [at(3, 0)]).next(position)).toEqual(at(0, 0));
    expect(fieldOfView(grid, position, 2).cells).toEqual(fieldOfView(grid, cell, 2).cells);
    expect([canSee(grid, position, at(2.1, 1)), fieldOfView(grid, cell).has(at(0.2, 1.7))]).toEqual([false, true]);
  });

  it('is refused off the grid, and in an edit', () => {
    expect(() => finder.findPath(at(3.5, 0), at(0, 0))).toThrow('outside the 4 × 3 grid');
    expect(() => grid.setCost(0.5, 0, 2)).toThrow('whole number');
  });
});

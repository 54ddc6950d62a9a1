// A host with its own state, clock and save. Units act in order of initiative, and have four action points a turn:
// a step costs one and an attack two. It carries out one step on each tick of its clock, and then asks again.
import { expect, it } from 'vitest';
import { viaJson } from './battle.fixture.js';
import { BRAINS, createCommander, restoreCommander } from './index.js';

const POINTS = 4;
const rules = {
  board: () => ({ width: 9, height: 3 }),
  turn: ({ round, order, units }) => ({
    round,
    ready: new Set(units.map(({ team }) => team)).size > 1 ? [order[0]] : [],
  }),
  units: ({ units }) => units,
  stepCost: (_game, _unit, _from, to) => (to.x === 4 && to.y < 2 ? Infinity : 1),
  attack: (_game, unit, _from, _target, _at, spent) => ({
    damage: unit.damage,
    strikes: Math.floor((unit.move - spent) / 2),
  }),
};

function newGame(brain = 'chaser') {
  const unit = (id, team, x, y, damage, own = 'chaser') => ({
    id,
    team,
    at: { x, y },
    hp: 9,
    move: POINTS,
    damage,
    brain: own,
  });
  const units = [unit('ann', 'us', 0, 0, 3, brain), unit('bob', 'us', 0, 2, 3, brain), unit('orc', 'them', 8, 0, 4)];
  return { clock: 0, round: 1, order: ['bob', 'orc', 'ann'], units, log: [] };
}

function tick(game, commander) {
  const decision = commander.decide(game);
  if (!decision) return false;
  const [step] = decision.steps;
  const unit = game.units.find(({ id }) => id === decision.unit);
  game.clock++;
  if (step?.kind === 'move') {
    unit.at = step.path.at(-1);
    unit.move -= step.path.length - 1;
  } else if (step) {
    game.units.find(({ id }) => id === step.target).hp -= unit.damage;
    unit.move -= 2;
  }
  expect(unit.move).toBeGreaterThanOrEqual(0);
  if (step)
    game.log.push(`${unit.id} ${step.kind === 'move' ? `to ${unit.at.x},${unit.at.y}` : `hits ${step.target}`}`);
  else {
    unit.move = POINTS;
    game.order.push(game.order.shift());
    game.round += Number(game.order[0] === 'orc');
  }
  game.units = game.units.filter(({ hp }) => hp > 0);
  game.order = game.order.filter((id) => game.units.some((each) => each.id === id));
  return true;
}

function finish(game, commander) {
  while (game.clock < 200 && tick(game, commander));
  return game;
}

it('drives chasers under initiative order and action points', () => {
  const { log } = finish(newGame(), createCommander(rules, { seed: 1 }));
  expect(log.slice(0, 7)).toEqual([
    'bob to 4,2',
    'orc to 5,1',
    'ann to 3,1',
    'bob to 5,2',
    'bob hits orc',
    'orc hits bob',
    'orc hits bob',
  ]);
  expect(log.at(-1)).toBe('bob hits orc');
});

it.each(['chaser', 'boss'])("keeps the memory of a %s beside the host's own save, at any tick", (brain) => {
  const options = { seed: 1, difficulty: 0.6 };
  const whole = finish(newGame(brain), createCommander(rules, options));
  for (let stop = 0; stop < whole.clock; stop++) {
    const [game, commander] = [newGame(brain), createCommander(rules, options)];
    while (game.clock < stop) tick(game, commander);
    const save = viaJson({ game, brains: commander.save() });
    expect(finish(save.game, restoreCommander(rules, save.brains))).toEqual(whole);
  }
});

it("changes nothing of the host's, and remembers only what it decides", () => {
  const game = JSON.parse(JSON.stringify(newGame('tactician')), (_, value) => Object.freeze(value));
  const commander = createCommander(rules, { seed: 1 });
  const before = commander.save();
  const { steps } = commander.preview(game, 'bob');
  expect(commander.save()).toEqual(before);
  expect(commander.think(game).step().steps).toEqual(steps);
  expect([commander.explain('bob').options[0].chosen, commander.inspect('bob').name]).toEqual([true, 'tactician']);
});

it("counts as a threat only whoever acts before the unit's next turn", () => {
  const threat = (turns) => createCommander({ ...rules, turnsBefore: () => turns }).threat(newGame(), 'ann')[7];
  expect([0, 1, 2].map(threat)).toEqual([0, 8, 16]);
});

it("weighs a host's own steps and terms", () => {
  const pray = { kind: 'pray' };
  const pious = {
    ...rules,
    actions: (_game, unit, _from, target) => (target === unit ? [{ step: pray, impacts: [] }] : []),
    terms: (_game, _unit, at, step) => ({ shrine: step === pray && at.x === 1 && at.y === 1 ? 50 : 0 }),
  };
  const { steps, why } = createCommander(pious).decide(newGame('tactician'));
  expect([steps[0].path.at(-1), steps[1]]).toEqual([{ x: 1, y: 1 }, pray]);
  expect(why.options[0].terms).toContainEqual({ name: 'shrine', value: 50 });
});

it.each(Object.keys(BRAINS).filter((brain) => brain !== 'player'))(
  'a %s plays to the end under rules with only the required members',
  (brain) => {
    const game = finish(newGame(brain), createCommander(rules, { seed: 1 }));
    expect(new Set(game.units.map(({ team }) => team)).size).toBe(1);
  },
);

it('names what is wrong with what it is given', () => {
  expect(() => createCommander({ ...rules, attack: undefined })).toThrow('lack these functions: attack');
  expect(() => createCommander(rules, { difficulty: 2 })).toThrow('from 0 to 1');
  expect(() => createCommander(rules).decide(newGame(), 'bbo')).toThrow('Did you mean "bob"?');
  expect(() => createCommander(rules).decide(newGame('chasr'))).toThrow('Did you mean "chaser"?');
  expect(() => restoreCommander(rules, { denizenSave: 1, kind: 'commander' })).toThrow(
    expect.objectContaining({ code: 'bad-save' }),
  );
  for (const [fault, words] of [
    [{ at: { x: 9, y: 0 } }, 'at'],
    [{ hp: 0 }, 'hp'],
    [{ move: undefined }, 'move'],
    [{ team: 2 }, 'team'],
    [{ range: 3 }, 'range'],
    [{ range: [3, 2] }, 'range'],
    [{ size: 0 }, 'size'],
  ]) {
    const game = newGame();
    Object.assign(game.units[2], fault);
    expect(() => createCommander(rules).decide(game)).toThrow(`The ${words} of orc`);
  }
  expect(() => createCommander({ ...rules, stepCost: () => -1 }).decide(newGame())).toThrow('stepCost must return');
  for (const [slip, words] of [
    [{ attack: () => ({ damage: 3, chance: 90 }) }, 'chance of 90, which must be from 0 to 1'],
    [{ attack: () => ({ damage: 3, counter: { damage: Number.NaN } }) }, 'damage of NaN'],
    [{ terms: () => ({ morale: undefined }) }, 'terms gave morale'],
    [{ turn: () => ['bob'] }, 'turn must return'],
    [{ units: ({ units }) => [...units, units[0]] }, 'Two units have the id ann'],
  ]) {
    expect(() => createCommander({ ...rules, ...slip }).decide(newGame('tactician'))).toThrow(words);
  }
});

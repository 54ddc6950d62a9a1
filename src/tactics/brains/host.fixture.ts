// A small host game for tests, drawn as a picture. Units in lower case are red and move first; the others are blue.
import { createCommander } from '../index.js';

export const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const groundAt = ({ rows }, { x, y }) => rows[y]?.[x] ?? '#';
export const find = ({ units }, id) => units.find((unit) => unit.id === id);
export const unitAt = ({ units }, cell) => units.find(({ at, hp }) => hp > 0 && gap(at, cell) === 0);
export const cellsOf = ({ rows }, symbol) =>
  rows.flatMap((row, y) => row.flatMap((each, x) => (each === symbol ? [{ x, y }] : [])));

export function gameFrom(picture, cast) {
  const units = [];
  const rows = picture
    .trim()
    .split('\n')
    .map((line, y) =>
      line
        .trim()
        .split(/ +/)
        .map((id, x) => {
          if (!Object.hasOwn(cast, id)) return id;
          const team = id === id.toLowerCase() ? 'red' : 'blue';
          const turns = Number(team === 'red');
          units.push({ id, team, at: { x, y }, hp: 20, move: 0, power: 0, chance: 1, turns, ...cast[id] });
          return '.';
        }),
    );
  return { round: 1, rows, units };
}

/**
 * A unit's `skill` names one of `skills`: `{ offer(game, unit, from, target), use(game, unit, target) }`. `offer` gives
 * a falsy value, true, or the impacts. `enter(game, unit)` is called on each step of a walk.
 */
export function rulesWith({ skills = {}, bonus = () => 0, enter = () => {}, ...more } = {}) {
  const living = ({ units }) => units.filter(({ hp }) => hp > 0);
  const isOver = (game) =>
    game.units.some(({ leader, hp }) => leader && hp <= 0) || new Set(living(game).map(({ team }) => team)).size < 2;
  const attack = (game, unit, from, target, at) => ({
    damage: Math.max(0, unit.power - (target.armor ?? 0) + bonus(game, unit, from, at)),
    chance: unit.chance,
  });
  return {
    board: ({ rows }) => ({ width: rows[0].length, height: rows.length }),
    turn: (game) => ({
      round: game.round,
      ready: isOver(game) ? [] : living(game).flatMap(({ id, turns }) => (turns > 0 ? [id] : [])),
    }),
    units: living,
    stepCost: (game, _unit, _from, to) => ('#~+'.includes(groundAt(game, to)) ? Infinity : 1),
    attack,
    actions(game, unit, from, target) {
      const offers = [];
      if (target.team !== unit.team) {
        const impacts = [{ unit: target.id, ...attack(game, unit, from, target, target.at) }];
        offers.push({ step: { kind: 'attack', target: target.id }, impacts });
      }
      const offer = target.id !== unit.id && skills[unit.skill]?.offer(game, unit, from, target);
      if (offer) offers.push({ step: { kind: unit.skill, target: target.id }, impacts: offer === true ? [] : offer });
      return offers;
    },
    outcome(before, { id }, steps) {
      const game = { ...before, units: before.units.map((unit) => ({ ...unit })) };
      const unit = find(game, id);
      unit.turns--;
      for (const step of steps) {
        for (const at of step.kind === 'move' ? step.path.slice(1) : [])
          if (unit.hp > 0) enter(game, Object.assign(unit, { at }));
        const target = find(game, step.target);
        if (unit.hp <= 0 || step.kind === 'move') continue;
        if (step.kind !== 'attack') skills[step.kind].use(game, unit, target, step);
        else if (unit.chance >= 0.5) target.hp -= attack(game, unit, unit.at, target, target.at).damage;
      }
      if (living(game).some(({ turns }) => turns > 0)) return game;
      for (const other of game.units) other.turns = Number(other.team !== unit.team);
      return { ...game, round: game.round + Number(unit.team === 'blue') };
    },
    ...more,
  };
}

/** Plays red's phases with the likelier rolls, while blue waits. Returns the last state and red's decisions. */
export function play(rules, start, rounds = 1, commander = createCommander(rules, { seed: 1 })) {
  const decisions = [];
  let game = start;
  for (let turn = rules.turn(game); turn.ready.length > 0 && turn.round <= rounds; turn = rules.turn(game)) {
    const isRed = find(game, turn.ready[0]).team === 'red';
    const decision = isRed ? commander.decide(game) : { unit: turn.ready[0], steps: [] };
    if (isRed) decisions.push(decision);
    game = rules.outcome(game, find(game, decision.unit), decision.steps);
  }
  return { game, decisions };
}

import { describe, expect, it } from 'vitest';
import { findingsOf } from './findings.js';
import { reportOf } from './report.js';
import { rowsOf } from './rows.js';
import { replayCommand, settingsOf } from './sweep.js';
import { percent, verdictsOf } from './verdicts.js';

const seeds = Array.from({ length: 40 }, (_, i) => i + 1);
const sweepOf = (kind, varied, more = {}) => ({
  world: 'w.yaml',
  title: 'W',
  kind,
  seeds,
  fixed: [],
  settings: settingsOf(varied),
  length: 10,
  ...more,
});
const runsOf = (sweep, outcomeOf) =>
  sweep.settings.flatMap((_, setting) =>
    sweep.seeds.map((seed) => ({ seed, setting, outcome: outcomeOf(seed, setting) })),
  );
const market = (id, profit, closedOn) => ({
  kind: 'market',
  winner: id,
  trips: 1,
  sales: 2,
  missedMeals: 0,
  shops: [{ id, profit, cash: 0, sales: 2, closedOn }],
});
const battle = (winner, ending = 'rout') => ({
  kind: 'battle',
  winner,
  ending,
  round: 1,
  sides: 2,
  teams: ['red', 'blue'].map((id) => ({ id, standing: [2, +(id === winner)], hp: 1, won: id === winner })),
});
const report = (sweep, runs) => reportOf(sweep, runs, findingsOf(sweep, runs));

describe('the findings of a sweep', () => {
  it('say at what rent a shop survives, and claim nothing that the intervals do not bear out', () => {
    const sweep = sweepOf('market', [['money.rent', ['10', '20', '30', '40']]]);
    const runs = runsOf(sweep, (seed, setting) => market('left', 0, seed <= [0, 17, 35, 40][setting] ? 4 : null));
    expect(verdictsOf(findingsOf(sweep, runs), 9)).toEqual([
      'left survives to day 10 in most runs at rent 10. It could go either way at rent 20. It closes in most runs at rent 30, 40.',
    ]);
  });

  it('say whether a battle is fair, among those that somebody wins', () => {
    const sweep = sweepOf('battle', [['difficulty', ['0', '1']]]);
    const runs = runsOf(sweep, (seed, setting) =>
      setting === 0 ? battle(seed <= 23 ? 'red' : 'blue') : seed <= 15 ? battle('blue') : battle(null, null),
    );
    const findings = findingsOf(sweep, runs);
    expect(verdictsOf(findings, 9)).toEqual([
      'At difficulty 0, no side is clearly favored: red wins 57% (42% to 71%) of battles.',
      'At difficulty 1, blue is favored: it wins 100% (80% to 100%) of the 15 decided battles.',
    ]);
    expect(findings.settings[1].standings[1].survival.map(({ value }) => value)).toEqual([1, 15 / 80]);
  });

  it('never round a rare event away', () => {
    expect([0, 0.001, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '>99%', '100%']);
  });
});

describe('the report', () => {
  const sweep = sweepOf('market', [['money.rent', ['10', '20']]], { fixed: [['title', 'My town']] });
  const runs = runsOf(sweep, (seed, setting) => market('left', seed === 7 && setting === 1 ? -900 : seed, null));

  it('gives the command that replays an outlier', () => {
    const command = 'denizen run w.yaml --seed 7 --days 10 --set "title=My town" --set money.rent=20';
    expect(replayCommand(sweep, { seed: 7, setting: 1 })).toBe(command);
    const rare = findingsOf(sweep, runs).settings.flatMap(({ outliers }) => outliers.filter(({ isRare }) => isRare));
    expect(rare).toMatchObject([{ seed: 7, setting: 1, value: -900 }]);
    expect(report(sweep, runs)).toContain(command.replaceAll('"', '&#34;'));
  });

  it('needs no other file', () => {
    expect(report(sweep, runs)).not.toMatch(/<script|<link|<img|src=|url\(|https?:/);
  });

  it('says when runs are missing or failed, and can be made from one run or none', () => {
    const failure = { seed: 2, setting: 0, error: 'It broke.' };
    const page = report(sweep, [runs[0], failure]);
    for (const text of ['covers 2 of 80 runs', '1 run failed', 'It broke.', 'too few runs'])
      expect(page).toContain(text);
    expect(page).not.toMatch(/NaN|Infinity|undefined/);
    expect(report(sweep, [failure])).toContain('It broke.');
  });
});

describe('a name from a world', () => {
  const named = (name) => {
    const sweep = sweepOf('market', [[name, [name, '-5']]], { title: name, world: name, seeds: [1] });
    return [sweep, runsOf(sweep, () => market(name, -1.5, null))];
  };

  it('stays text in the report', () => {
    const page = report(...named('"><img onerror=x>'));
    expect(page).not.toContain('<img');
    expect(page).toContain('&#34;&#62;&#60;img onerror=x&#62;');
  });

  it.each(['=1+1', '+a', '-a', '@a', '007', '1-2', 'MAR1', 'TRUE'])('stays text in a spreadsheet: %s', (name) => {
    const [, first, second] = rowsOf(...named(name)).split('\n');
    expect(first.split(',').slice(0, 3)).toEqual(['1', `'${name}`, `'${name}`]);
    expect(second.split(',').slice(0, 7)).toEqual(['1', '-5', `'${name}`, '1', '2', '0', '-1.5']);
  });

  it('cannot begin a formula in a heading, or after a semicolon', () => {
    expect(rowsOf(...named('=a'))).toContain(",'=a.profit,");
    expect(rowsOf(...named('a;=b'))).toContain(',"a;=b",');
  });

  it('keeps its accents in Excel, and may be a word that JavaScript reserves', () => {
    expect(rowsOf(...named('café'))).toMatch(/^\ufeffseed,café/);
    expect(rowsOf(...named('__proto__'))).toMatch(/^seed,__proto__,.*__proto__\.profit/);
  });

  it('is quoted in a replay command, so that a shell leaves it alone', () => {
    const [sweep] = named("it's $HOME");
    expect(replayCommand(sweep, { seed: 1, setting: 1 })).toContain(String.raw`run 'it'\''s $HOME' --seed`);
  });
});

it("a market's report and rows give its totals, and those of work where it has them", () => {
  const sweep = sweepOf('market', []);
  const plain = runsOf(sweep, () => market('left', 0, null));
  const working = runsOf(sweep, () => ({ ...market('left', 0, null), produced: 7, wages: 1234, jobChanges: 0 }));
  expect(report(sweep, plain)).toContain('Missed meals');
  expect(report(sweep, plain)).not.toContain('Wages paid');
  expect(report(sweep, working)).toMatch(/Wages paid[\s\S]*1,234/);
  expect(rowsOf(sweep, working)).toContain('jobChanges');
});

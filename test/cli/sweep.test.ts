import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { COMMAND, denizen } from '../command.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';

const DUEL = `denizen: 1
kind: battle
map: { rows: ["....."] }
teams: [red, blue]
units:
  a: { team: red, at: [0, 0], brain: player, hp: 9, move: 2, attack: 3, accuracy: 60 }
  b: { team: blue, at: [4, 0], brain: chaser, hp: 9, move: 2, attack: 3, accuracy: 60 }
`;

function rowsIn(folder) {
  const [header, ...lines] = readFileSync(join(folder, 'runs.csv'), 'utf8').trimEnd().split('\n');
  return lines.map((line) => Object.fromEntries(line.split(',').map((cell, i) => [header.split(',')[i], cell])));
}

const replay = (folder, row) => JSON.parse(denizen(folder, ...row.replay.split(' ').slice(1), '--json').stdout);

describe('denizen sweep', () => {
  it('gives a row for each seed under each setting, the same for any number of jobs', () => {
    const folder = scratchFolder();
    const args = [
      'sweep',
      'classic',
      '--seeds',
      '1..6',
      '--days',
      20,
      '--vary',
      'money.rent=0,90',
      '--vary',
      'shops.left.margin=10,30',
    ];
    for (const jobs of [1, 3]) expect(denizen(folder, ...args, '--jobs', jobs, '--out', `by/${jobs}`).status).toBe(0);
    for (const file of ['runs.csv', 'report.html']) {
      expect(readFileSync(join(folder, 'by/3', file), 'utf8')).toBe(readFileSync(join(folder, 'by/1', file), 'utf8'));
    }
    const rows = rowsIn(join(folder, 'by/1'));
    expect(new Set(rows.map((row) => [row.seed, row['money.rent'], row['shops.left.margin']].join())).size).toBe(24);
    const left = replay(folder, rows[20]).shops.find(({ id }) => id === 'left');
    expect([left.profit, left.sales]).toEqual([Number(rows[20]['left.profit']), Number(rows[20]['left.sales'])]);
  });

  it("plays a player's units as the replay command does", () => {
    const folder = scratchFolder({ 'duel.yaml': DUEL });
    const { stdout } = denizen(folder, 'sweep', 'duel.yaml', '--seeds', '1..12', '--jobs', 1, '--out', '.');
    expect(stdout).toMatch(/wins \d+% \(\d+% to \d+%\)/);
    for (const row of rowsIn(folder).slice(0, 2)) {
      const { winner, round, units } = replay(folder, row);
      expect([winner, round, units[0].hp].map(String)).toEqual([row.winner, row.round, row['red.hp']]);
    }
  });

  it('refuses a bad setting or option before it writes anything', () => {
    const folder = scratchFolder();
    for (const [args, message] of [
      [['--vary', 'money.rent=10,lots'], 'money.rent must be a number'],
      [['--rounds', 5], 'use --days'],
    ]) {
      const { status, stderr } = denizen(folder, 'sweep', 'classic', '--seeds', 1, '--out', 'out', ...args);
      expect([status, stderr, existsSync(join(folder, 'out'))]).toEqual([2, expect.stringContaining(message), false]);
    }
  });

  it.skipIf(process.platform === 'win32')(
    'tells the time left, and keeps the finished rows when interrupted',
    async () => {
      const folder = scratchFolder();
      const child = spawn(process.execPath, [
        COMMAND,
        'sweep',
        'classic',
        '--seeds',
        '1..900000',
        '--jobs',
        '1',
        '--out',
        folder,
      ]);
      onTestFinished(() => void child.kill('SIGKILL'));
      const [progress] = await once(child.stderr, 'data');
      expect(String(progress)).toMatch(/of 900,000 runs, about .* left/);
      child.kill('SIGINT');
      expect((await once(child, 'exit'))[0]).toBe(130);
      const rows = rowsIn(folder);
      expect(rows.length).toBeGreaterThanOrEqual(Number.parseInt(String(progress).replace(',', ''), 10));
      expect(rows.every((row, i) => row.seed === `${i + 1}` && row['left.profit'] !== '')).toBe(true);
      expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Unfinished');
    },
  );
});

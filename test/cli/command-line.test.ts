import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND, denizen } from '../command.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';

function json(folder, ...args) {
  const { status, stdout, stderr } = denizen(folder, ...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}
const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

describe('run', () => {
  it('tells a market’s seed, story and closing tables', () => {
    const { stdout, stderr } = denizen('.', 'run', 'classic', '--seed', 7, '--days', 100);
    const left = json('.', 'run', 'classic', '--seed', 7, '--days', 100).shops.find(({ id }) => id === 'left');
    expect(stdout).toMatch(/^Classic market, seed 7\n/);
    expect(stdout).toMatch(new RegExp(`^Day +${left.closedOn} {2}left went bankrupt`, 'm'));
    expect(stdout).toMatch(/^Day +\d+ {2}\S+.* switched from left to \w+.*: \w+/m);
    expect(stdout).toMatch(new RegExp(`^ {2}left .* closed on day ${left.closedOn}$`, 'm'));
    expect(stderr).toBe('');
  });

  it('spreads a crowd’s story over the whole run', () => {
    const days = denizen('.', 'run', 'town', '--seed', 3, '--days', 120).stdout.match(/(?<=^Day +)\d+/gm);
    expect(days).toHaveLength(16);
    expect(days.filter((day) => day > 30).length).toBeGreaterThan(3);
  });

  it('draws a battle’s board each round', () => {
    const { stdout } = denizen('.', 'run', 'chase');
    expect(stdout.match(/^Round \d$/gm)).toHaveLength(9);
    expect(stdout).toContain(
      ['X strikes O for 4, leaving 6.', 'O strikes back at X for 0, leaving 10.', 'O X . . .', '. # . . .'].join(
        '\n  ',
      ),
    );
    expect(stdout).toMatch(/red wins in round 9/);
  });

  it('draws a fresh seed, and reports one that repeats the run', () => {
    const [first, second] = [json('.', 'run', 'village', '--days', 5), json('.', 'run', 'village', '--days', 5)];
    expect(first.seed).not.toBe(second.seed);
    expect(json('.', 'run', 'village', '--days', 5, '--seed', first.seed)).toEqual(first);
  });

  it.each([
    ['classic', '--days'],
    ['skirmish', '--rounds'],
  ])('goes on from a save of %s as if it had never stopped', (world, flag) => {
    const folder = scratchFolder();
    json(folder, 'run', world, '--seed', 3, flag, 1, '--save', 'a.json');
    json(folder, 'run', 'a.json', flag, 1, '--save', 'a.json');
    expect(json(folder, 'run', 'a.json', flag, 2)).toEqual(json(folder, 'run', world, '--seed', 3, flag, 4));
  });

  it('changes settings, in a world or in a save', () => {
    const folder = scratchFolder();
    const set = ['--set', 'shops.left.margin=25', '--set', 'shops.right={ open: no }', '--set', 'shoppers.blab-1=null'];
    const { shops, shoppers } = json(folder, 'run', 'classic', '--days', 1, '--save', 'a.json', ...set);
    expect(shops).toMatchObject([{ id: 'center' }, { margin: 25 }, { closedOn: 0 }]);
    expect(shoppers).toHaveLength(13);
    expect(json(folder, 'run', 'a.json', '--days', 1, '--set', 'shops.left.margin=40').shops[1].margin).toBe(40);
  });

  it('logs every event as a line of JSON', () => {
    const folder = scratchFolder();
    const { totals } = json(folder, 'run', 'classic', '--days', 9, '--events', 'log');
    const events = read(folder, 'log')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(events.filter(({ type }) => type === 'sale')).toHaveLength(totals.sales);
  });

  it('shows a name as text, never as an escape sequence', () => {
    const folder = scratchFolder({ 'a.yaml': 'extends: chase\ntitle: "\\e[2Jgone"' });
    expect(denizen(folder, 'run', 'a.yaml').stdout).toMatch(/^\\x1b\[2Jgone, seed/);
  });

  it('still writes its save when the reader of its output leaves early', async () => {
    const folder = scratchFolder();
    const child = spawn(process.execPath, [COMMAND, 'run', 'chase', '--save', 'a.json'], { cwd: folder });
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(json(folder, 'run', 'a.json').winner).toBe('red');
  });

  it.skipIf(process.platform === 'win32')(
    'keeps the earlier save when it is interrupted or the disk fills',
    async () => {
      const folder = scratchFolder({ 'a.json': 'earlier' });
      const args = [COMMAND, 'run', 'classic', '--save', 'a.json', '--days'];
      const child = spawn(process.execPath, [...args, '1000000000'], { cwd: folder });
      await once(child.stdout, 'data');
      child.kill('SIGINT');
      expect(await once(child, 'exit')).toEqual([130, null]);
      const full = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, ...args, '1'], {
        cwd: folder,
      });
      expect(full.status).toBe(1);
      expect([readdirSync(folder), read(folder, 'a.json')]).toEqual([['a.json'], 'earlier']);
    },
  );
});

describe('explain', () => {
  it('gives the same reasons as text and as data', () => {
    const args = ['explain', 'classic', 'saver-2', '--seed', 1, '--days', 12];
    const why = json('.', ...args);
    expect(why.options.map(({ name }) => name).sort()).toEqual(['center', 'left', 'right']);
    expect(denizen('.', ...args).stdout).toContain(why.headline);
  });

  it('explains a unit', () => {
    expect(denizen('.', 'explain', 'chase', 'X', '--rounds', 7).stdout).toMatch(/X .*attack.* O/);
  });
});

describe('init', () => {
  it.each([
    ['market', 'a.yaml', /margin: 10/, 'margin: 33', { shops: [{}, { margin: 33 }, {}] }],
    ['market', 'a.json', /"margin": 10/, '"margin": 33', { shops: [{}, { margin: 33 }, {}] }],
    ['battle', 'a.yaml', /attack: 4/, 'attack: 10', { winner: 'red', round: 7 }],
  ])('writes a %s as %s that runs once edited', (kind, file, setting, edit, outcome) => {
    const folder = scratchFolder();
    expect(denizen(folder, 'init', kind, file).status).toBe(0);
    writeFileSync(join(folder, file), read(folder, file).replace(setting, edit));
    expect(denizen(folder, 'check', file).stdout).toContain(`is sound: a ${kind}`);
    expect(json(folder, 'run', file)).toMatchObject(outcome);
  });
});

describe('bad input exits with 2, names the cause and changes nothing', () => {
  const files = {
    'bad.yaml': 'extends: classic\nshops:\n  left:\n    margn: 3\n',
    'good.yaml': 'extends: chase\n',
    'cut.json': '{"denizenSave":1,"kind":"market","wor',
    'hollow.json': '{"denizenSave":1,"kind":"battle"}',
    'later.json': '{"denizenSave":99,"kind":"market"}',
  };
  it.each([
    ['check bad.yaml', 'bad.yaml:4:5  shops.left.margn is not a setting. Did you mean "margin"?'],
    ['run clasic', 'Did you mean "classic"?'],
    ['run classic --days many', 'whole number'],
    ['run classic --rounds 3', 'use --days'],
    ['run classic --set margin', 'key=value'],
    ['run classic --set shops.left.margin=lots', 'must be a number'],
    ['run classic --dyas 3', '--days'],
    ['run classic --save nowhere/a.json', 'its folder does not exist'],
    ['run good.yaml --save ./good.yaml', 'would overwrite'],
    ['run cut.json', 'cut short'],
    ['run hollow.json', 'hollow.json'],
    ['run later.json', 'newer Denizen'],
    ['explain classic blab-11', 'Did you mean "blab-1"?'],
    ['init battle good.yaml', 'already exists'],
    ['init farm', 'market, battle'],
    ['rnu classic', 'run'],
  ])('%s', (line, cause) => {
    const folder = scratchFolder(files);
    const { status, stdout, stderr } = denizen(folder, ...line.split(' '));
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout]).toEqual([2, '']);
    expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(folder, name)]))).toEqual(files);
  });
});

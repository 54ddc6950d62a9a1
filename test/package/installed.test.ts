// The package as a user gets it. The git cases use the last commit, not the working tree.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { root, tool } from '../../scripts/run.mjs';
import { scratchFolder, writeFiles } from '../scratch.fixture.js';

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const ENTRIES = Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : `denizen${path.slice(1)}`));
// What npm tells this test's own process must not steer the npm that it starts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD)/.test(name)),
);

const attempt = (cwd, command) => spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
function shell(cwd, command) {
  const { status, stdout, stderr } = attempt(cwd, command);
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

const OLDEST_TYPESCRIPT = '5.4.2';

const GAME = `${ENTRIES.map((entry, i) => `import * as entry${i} from '${entry}';`).join('\n')}
import { createMarket } from 'denizen/market';
import { createBattle } from 'denizen/tactics';
import { chase, classic } from 'denizen/worlds';

const market = createMarket(classic, { seed: 1 });
market.advanceDays(3);
const battle = createBattle(chase);
battle.playRounds(20);
// @ts-expect-error: the types are real, and not any.
export const misspelled = () => market.on('sael', () => {});
const sizes = [${ENTRIES.map((_, i) => `entry${i}`)}].map((entry) => Object.keys(entry).length);
console.log(JSON.stringify([sizes.every(Boolean), market.summary().day, battle.summary().winner]));
`;

describe.each([
  ['a tarball', (folder) => `./${shell(root, `npm pack --silent --pack-destination "${folder}"`).trim()}`],
  ['a git URL', () => `git+${pathToFileURL(resolve(root))}`],
])('installed in an empty folder from %s', (source, sourceIn) => {
  let [folder, warnings] = ['', ''];
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'denizen-game-'));
    writeFiles(folder, { 'package.json': '{ "type": "module" }', 'game.ts': GAME });
    const { status, stderr } = attempt(folder, `npm install "${sourceIn(folder)}" typescript@${OLDEST_TYPESCRIPT}`);
    expect(status, stderr).toBe(0);
    warnings = stderr;
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  // An install from git has to build the package, and so has to run its `prepare` script.
  it.runIf(source === 'a tarball')('runs no script, and warns of none', () => {
    const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
    const { packages } = read(folder, 'package-lock.json');
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);
    expect(read(folder, 'node_modules/denizen/package.json').scripts).not.toHaveProperty('prepare');
    expect(warnings).not.toMatch(/script/i);
    expect(read(root, 'package.json').scripts).toHaveProperty('prepare');
  });

  it('has a file for browsers for each entry point but node', () => {
    const files = ENTRIES.filter((entry) => entry !== 'denizen/node').map((entry) => entry.split('/')[1] ?? 'core');
    expect(files.filter((name) => !existsSync(join(folder, `node_modules/denizen/dist/browser/${name}.js`)))).toEqual(
      [],
    );
  });

  it('runs the command, sweeps on workers, and points editors at the schema', () => {
    expect(JSON.parse(shell(folder, 'npx denizen run classic --days 3 --json')).day).toBe(3);
    shell(folder, 'npx denizen sweep chase --seeds 1..2 --jobs 2 --out sweep');
    shell(folder, 'npx denizen init market');
    const [, schema] = /\$schema=(.*)/.exec(readFileSync(join(folder, 'market.yaml'), 'utf8'));
    expect([dirname(schema), existsSync(join(folder, schema))]).toEqual(['./node_modules/denizen/dist', true]);
  });

  it.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])(
    'has every entry point, with types for the oldest and the newest compiler under %s resolution',
    (moduleResolution, module) => {
      const compilerOptions = {
        strict: true,
        target: 'es2022',
        module,
        moduleResolution,
        types: [],
        skipLibCheck: false,
      };
      writeFiles(folder, { 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['game.ts'] }) });
      shell(folder, `node "${tool('typescript', 'tsc')}" --noEmit`);
      shell(folder, 'node node_modules/typescript/bin/tsc');
      expect(JSON.parse(shell(folder, 'node game.js'))).toEqual([true, 3, 'red']);
    },
  );

  it('serves the studio', async () => {
    const studio = spawn(process.execPath, ['node_modules/denizen/dist/cli/main.js', 'studio'], {
      cwd: folder,
      env: { ...env, BROWSER: 'none' },
    });
    try {
      const [address] = /http:\S+/.exec(String(await once(studio.stdout, 'data')));
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
      expect((await fetch(new URL(script, address))).status).toBe(200);
    } finally {
      studio.kill();
    }
  });
});

it('passes publint', () => {
  shell(root, 'npx publint --strict');
});

it('starts from a fresh clone, with only the results on standard output, and forwards exit codes', () => {
  const folder = scratchFolder();
  shell(folder, `git clone --quiet "${root}" .`);
  expect(JSON.parse(shell(folder, 'npm start --silent -- run chase --json')).winner).toBe('red');
  expect(attempt(folder, 'npm start --silent -- run nowhere')).toMatchObject({ status: 2, stdout: '' });
});

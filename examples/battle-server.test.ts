import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSave } from 'denizen/node';
import { restoreBattle } from 'denizen/tactics';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../test/scratch.fixture.js';
import { installedExample } from './installed.fixture.js';

const example = installedExample('battle-server');
beforeAll(() => example.run('typescript', 'tsc'));

async function startServer(saves = scratchFolder()) {
  const { HOST: _, ...env } = process.env;
  const child = spawn(process.execPath, ['build/main.js'], {
    cwd: example.folder,
    env: { ...env, PORT: '0', SAVES: saves },
  });
  const exited = once(child, 'exit');
  const crash = () => child.kill('SIGKILL') && exited;
  onTestFinished(crash);
  const [url] = String(await once(child.stdout, 'data')).match(/http:\S+/);

  const ask = (path, token, body) =>
    fetch(url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  const heard = [];
  async function call(path, token, body) {
    const response = await ask(path, token, body);
    heard.push(await response.text());
    return { status: response.status, body: JSON.parse(heard.at(-1)) };
  }
  const open = async (world, ...players) => (await call('/battles', '', { world, players })).body.tokens;
  const view = async (token) => (await call('/view', token)).body;
  const saveFile = () =>
    join(
      saves,
      readdirSync(saves).find((name) => name.endsWith('.json')),
    );
  return { url, saves, saveFile, heard, crash, ask, call, open, view };
}

/** Plays X in the chase as a client would, from the options that the server lists. */
async function chase(server, token, turns) {
  const route = ['4,4', '4,3', '4,2', '4,1', '4,0', '3,0', '2,0', '1,0'];
  const progress = ({ path }) => route.indexOf(`${path.at(-1).x},${path.at(-1).y}`);
  for (let turn = 0; turn < turns; turn++) {
    const { body: options } = await server.call('/options?unit=X', token);
    const [{ path, actions }] = options.sort((a, b) => progress(b) - progress(a));
    const steps = [...(path.length > 1 ? [{ kind: 'move', path }] : []), ...actions.map(({ step }) => step)];
    expect((await server.call('/commands', token, { type: 'act', unit: 'X', steps })).status).toBe(200);
  }
}

describe('the battle server example', () => {
  it('listens on loopback, and goes on with a battle after it is killed', async () => {
    const first = await startServer();
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const { red } = await first.open('chase', 'red');
    await chase(first, red, 7);
    const before = await first.view(red);
    expect(before.units.map(({ hp }) => hp)).toEqual([6, 10]);
    await first.crash();

    const second = await startServer(first.saves);
    expect(await second.view(red)).toEqual(before);
    await chase(second, red, 2);
    expect(await second.view(red)).toMatchObject({ winner: 'red', round: 9 });
  });

  it('tells a client nothing of the seed, nor of units in the fog', async () => {
    const server = await startServer();
    const { blue, red } = await server.open('fog', 'blue', 'red');
    const enemies = (await server.view(red)).units.filter(({ team }) => team === 'red').map(({ id }) => id);
    server.heard.length = 0;
    const seen = (await server.view(blue)).units.map(({ id }) => id);
    const hidden = enemies.filter((id) => !seen.includes(id));
    expect(hidden).not.toEqual([]);
    await server.call('/commands', blue, { type: 'endPhase' });
    const { seed } = restoreBattle(await loadSave(server.saveFile()));
    expect(seed).toBeTypeOf('number');
    for (const secret of [String(seed), '"seed"', ...hidden.map((id) => `"${id}"`)]) {
      expect(server.heard.join()).not.toContain(secret);
    }
    expect((await server.call(`/options?unit=${hidden[0]}`, blue)).status).toBe(404);
  });

  it("streams the other client's turn as it is played", async () => {
    const server = await startServer();
    const { red, blue } = await server.open('chase', 'red', 'blue');
    const stream = (await server.ask('/events', blue)).body.pipeThrough(new TextDecoderStream()).getReader();
    await chase(server, red, 1);
    let text = '';
    while (!text.includes('\n\n')) text += (await stream.read()).value;
    await stream.cancel();
    expect(JSON.parse(text.split('\n')[0].replace('data: ', ''))).toMatchObject({ type: 'move', unit: 'X' });
  });

  it('refuses illegal and malformed requests with the reason, and changes nothing', async () => {
    const server = await startServer();
    const { red, blue } = await server.open('chase', 'red', 'blue');
    const saved = readFileSync(server.saveFile(), 'utf8');
    const refusals = [
      ['/commands', red, { type: 'act', unit: 'X', steps: [{ kind: 'attack', target: 'O' }] }, 422, /range|far/],
      ['/commands', red, { type: 'act', unit: 'O', steps: [] }, 422, /no unit .* red/],
      ['/commands', blue, { type: 'endPhase' }, 422, /phase/],
      ['/commands', red, { type: 'setHp', unit: 'O', hp: 0 }, 422, /setHp|endPhase/],
      ['/commands', red, { type: 'act', unit: 'X', steps: 7 }, 422, /steps/],
      ['/commands', red, null, 422, /./],
      ['/commands', red, '{"type":', 400, /not JSON/],
      ['/commands', red, `"${'x'.repeat(100_000)}"`, 413, /longer/],
      ['/view', red.replace(/\..*\./, `.${btoa('blue').replaceAll('=', '')}.`), undefined, 401, /token/],
      ['/battles', '', { world: 'classic', players: ['red'] }, 400, /chase/],
      ['/battles', '', { world: 'chase', players: ['green'] }, 400, /red, blue/],
      ['/nowhere', red, undefined, 404, /POST \/battles/],
    ];
    for (const [path, token, body, status, reason] of refusals) {
      const answer = await server.call(path, token, body);
      expect(answer, JSON.stringify(body)).toMatchObject({ status, body: { error: expect.stringMatching(reason) } });
    }
    expect(readFileSync(server.saveFile(), 'utf8')).toBe(saved);
  });

  it('keeps serving when a save is damaged, and keeps the details to itself', async () => {
    const server = await startServer();
    const { red } = await server.open('chase', 'red');
    writeFileSync(server.saveFile(), '{"denizen":');
    expect((await server.call('/view', red)).status).toBe(500);
    expect(server.heard.at(-1)).not.toContain('.json');
    expect(await server.view((await server.open('chase', 'red')).red)).toMatchObject({ round: 1 });
  });
});

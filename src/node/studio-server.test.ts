import { once } from 'node:events';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder, writeFiles } from '../../test/scratch.fixture.js';
import { browserCommand } from './studio-browser.js';
import { serveStudio } from './studio-server.js';

const FILES = {
  'game/duel.yaml': 'extends: ../base.yaml\nmap: field.txt\n',
  'game/field.txt': '.....\n.....\n.....\n.....\n.....\n',
  'game/diary.txt': 'private',
  'base.yaml': 'extends: chase\n',
};

async function serve(options = {}) {
  const folder = scratchFolder(FILES);
  const studio = await serveStudio({ file: join(folder, 'game/duel.yaml'), port: 0, ...options });
  onTestFinished(studio.close);
  const served = async () => (await (await fetch(`${studio.url}world`)).json()).map(([path]) => path).sort();
  return { ...studio, folder, served };
}

/** Unlike `fetch`, this sends the path and the host as they are written. */
async function statusOf(url, options) {
  const [response] = await once(get(url, options), 'response');
  return response.resume().statusCode;
}

it('serves the app, the world and the files that it names, and nothing beside them', async () => {
  const { url, served } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<meta name="denizen-world" content="duel.yaml">');
  expect(await served()).toEqual(['../base.yaml', 'duel.yaml', 'field.txt']);
  for (const path of [
    '/diary.txt',
    '/world/diary.txt',
    '/../cli/main.js',
    '/%2e%2e/%2e%2e/package.json',
    '/assets',
    '/%',
  ]) {
    expect(await statusOf(url, { path }), path).toBe(404);
  }
});

it('answers only to its own names, and only to reading', async () => {
  const { url } = await serve();
  const statuses = ['localhost:1', 'elsewhere.test', 'localhost.elsewhere.test'].map((host) =>
    statusOf(url, { headers: { host } }),
  );
  expect(await Promise.all(statuses)).toEqual([200, 403, 403]);
  expect(await statusOf(url, { method: 'PUT' })).toBe(405);
});

it('takes another port when its own is in use', async () => {
  const first = await serve();
  const second = await serve({ port: Number(new URL(first.url).port) });
  expect(second.url).not.toBe(first.url);
  expect(await statusOf(second.url)).toBe(200);
});

it('follows what the world names as it changes, but keeps its map while it is broken', async () => {
  const { folder, url, served } = await serve();
  const events = (await fetch(`${url}changes`)).body.getReader();
  const change = async (text) => {
    writeFiles(folder, { 'game/duel.yaml': text });
    await expect
      .poll(async () => new Map(await (await fetch(`${url}world`)).json()).get('duel.yaml'), { timeout: 60_000 })
      .toBe(btoa(text));
    return (await events.read()).value;
  };
  const { value: first } = await events.read();
  expect(await change('extends: [')).not.toEqual(first);
  expect(await served()).toContain('field.txt');
  await change('extends: chase\n');
  expect(await served()).toEqual(['duel.yaml']);
});

it.each([
  ['linux', { DISPLAY: ':0' }, 'xdg-open'],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, 'xdg-open'],
  ['linux', {}, undefined],
  ['linux', { DISPLAY: ':0', BROWSER: 'none' }, undefined],
  ['linux', { BROWSER: 'firefox' }, 'firefox'],
  ['darwin', {}, 'open'],
  ['darwin', { SSH_CONNECTION: 'remote' }, undefined],
  ['win32', {}, 'rundll32.exe'],
])('on %s with %o opens a browser with %s', (platform, env, program) => {
  expect(browserCommand('http://127.0.0.1:1/', env, platform)?.[0]).toBe(program);
});

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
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

it('answers only to its own names', async () => {
  const { url } = await serve();
  const statuses = ['localhost:1', 'elsewhere.test', 'localhost.elsewhere.test'].map((host) =>
    statusOf(url, { headers: { host } }),
  );
  expect(await Promise.all(statuses)).toEqual([200, 403, 403]);
  expect(await statusOf(url, { method: 'PUT' })).toBe(405);
});

/** Saves as the page does, but for what `changes` says. */
async function save(url, body, { path = 'world', ...changes } = {}) {
  const [, token] = /denizen-token" content="(.*?)"/.exec(await (await fetch(url)).text());
  const headers = { origin: new URL(url).origin, 'x-denizen-token': token, ...changes };
  return fetch(url + path, { method: 'PUT', headers, body: JSON.stringify(body) });
}

const EDIT = { text: 'extends: chase\n', original: FILES['game/duel.yaml'] };

it('saves the world with its own line ends, unless the file has changed since it was read', async () => {
  const { url, folder } = await serve();
  const onDisk = () => readFileSync(join(folder, 'game/duel.yaml'), 'utf8');
  writeFiles(folder, { 'game/duel.yaml': 'extends: boss\r\n' });
  expect(await (await save(url, EDIT)).json()).toEqual({ onDisk: 'extends: boss\n' });
  expect(onDisk()).toBe('extends: boss\r\n');
  expect(await (await save(url, { ...EDIT, original: 'extends: boss\n' })).json()).toEqual({ onDisk: EDIT.text });
  expect(onDisk()).toBe('extends: chase\r\n');
  expect(readdirSync(join(folder, 'game')).sort()).toEqual(['diary.txt', 'duel.yaml', 'field.txt']);
});

it('saves nothing for another site, a wrong token, another file or a malformed request', async () => {
  const { url, folder } = await serve();
  const refused = [
    await save(url, EDIT, { origin: 'https://elsewhere.test' }),
    await save(url, EDIT, { origin: 'null' }),
    await save(url, EDIT, { 'x-denizen-token': 'guess' }),
    await save(url, EDIT, { path: 'world/diary.txt' }),
    await save(url, { text: 5 }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 405, 400]);
  for (const [path, text] of Object.entries(FILES)) expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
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

// Real Chromium for end-to-end tests. The studio is served as plain files under a sub-path, as any host might.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { CHROMIUM_FLAGS, chromiumPath, pretendGraphicsCard } from '../scripts/chromium.mjs';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const PREFIX = '/any/path/';
/** Only catches hangs. */
const PATIENCE = 90_000;

/** Serves a folder on loopback. */
export async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(PREFIX.length));
    const body = path.startsWith(PREFIX) ? await readFile(file).catch(() => undefined) : undefined;
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close };
}

/**
 * Call once at the top of a test file. Pages close after each test, which fails if one of them threw, logged an
 * error, or asked any other host for anything.
 */
export function useBrowser() {
  let [browser, site] = [];
  const [contexts, faults, expected] = [[], [], []];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await chromiumPath(), args: CHROMIUM_FLAGS });
    site = await serveFolder(DIST);
  });
  afterEach(async () => {
    const found = faults.splice(0).filter((fault) => !expected.some((pattern) => pattern.test(fault)));
    expected.length = 0;
    for (const context of contexts.splice(0)) await context.close();
    faults.length = 0;
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    site?.close();
    await browser?.close();
  });

  /** Opens an address, which may count from dist/. */
  async function open(address, { width = 1024, height = 700, webgl = false, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width, height }, ...options });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    if (webgl) await context.addInitScript(pretendGraphicsCard);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await page.goto(new URL(address, site.url).href);
    return page;
  }

  /** Opens the studio, paused, and waits for it. In the page, `studio.session` is then the run on screen. */
  async function studio(query = {}, options = {}) {
    const page = await open(`studio/?${new URLSearchParams({ paused: '', ...query })}`, options);
    await page
      .locator(query.view ? 'main > *' : '.picture canvas')
      .first()
      .waitFor();
    return page;
  }

  /** Lets errors that match pass, in this test alone. */
  const expectErrors = (pattern) => expected.push(pattern);

  return { open, studio, expectErrors };
}

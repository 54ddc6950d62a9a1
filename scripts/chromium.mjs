// Finds a Chromium for the browser tests and the studio's benchmark, or installs one. Without one the tests fail; they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** Lets WebGL fall back to software where there is no graphics card. */
export const CHROMIUM_FLAGS = ['--disable-quic', '--enable-unsafe-swiftshader'];

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const LONGEST_INSTALL = 280_000;

function find() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': olderPrograms } = process.env;
  const folders = [...PATH.split(delimiter), '/usr/bin', '/snap/bin'];
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...[PROGRAMFILES, olderPrograms, LOCALAPPDATA].flatMap((folder) =>
      folder
        ? ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
            join(folder, path),
          )
        : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], env, timeout: LONGEST_INSTALL }).status === 0;
}

function install() {
  console.error('Installing Chromium for the browser tests…');
  if (existsSync('/etc/debian_version') && process.getuid?.() === 0) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation');
  }
  if (find()) return;
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
}

/**
 * Test files run side by side, and only one may install. A folder is the lock, since making one is atomic.
 * @param {() => string | undefined} job
 */
async function alone(job) {
  const lock = join(tmpdir(), `denizen-chromium-${process.ppid}`);
  while (mkdirSync(lock, { recursive: true }) === undefined) await sleep(500);
  try {
    return job();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

export async function chromiumPath() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (statSync(chosen, { throwIfNoEntry: false })?.isFile()) return chosen;
    throw new Error(`CHROMIUM_PATH names ${chosen}, which is not a file.`);
  }
  const path = await alone(() => {
    if (!find()) install();
    return find();
  });
  if (path) return path;
  throw new Error('The browser tests found no Chromium and could not install one. Install it, or set CHROMIUM_PATH.');
}

/** Run in a page before it loads, this makes the studio draw with WebGL, as it does where there is a graphics card. */
export function pretendGraphicsCard() {
  const { getContext } = HTMLCanvasElement.prototype;
  const { getExtension } = WebGLRenderingContext.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @type {(type: string, options?: object) => unknown} */
    getContext(type, options) {
      return Reflect.apply(getContext, this, [type, { ...options, failIfMajorPerformanceCaveat: false }]);
    },
  });
  Object.assign(WebGLRenderingContext.prototype, {
    /** @param {string} name */
    getExtension(name) {
      return name === 'WEBGL_debug_renderer_info' ? null : Reflect.apply(getExtension, this, [name]);
    },
  });
}

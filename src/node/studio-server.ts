// The studio's server. A request's path is only ever looked up in a table, and never reaches the file system.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { isRecord } from '../core/data.js';
import { LIMITS } from '../core/limits.js';
import { loadOptionsFor } from '../kinds/kind.js';
import { codeOf } from './causes.js';
import { loadHostCode } from './host-module.js';
import { readModuleFiles } from './studio-module.js';
import { WatchedWorld } from './studio-world.js';

export interface StudioOptions {
  /** The path of a world or a save. Without one, only the app is served. */
  readonly file?: string;
  /** The path of a module with the game's own code, for the page to run. */
  readonly module?: string;
  /** If it is taken, a free one is used. */
  readonly port: number;
}

export interface RunningStudio {
  readonly url: string;
  close(): void;
}

const APP = fileURLToPath(new URL('../../dist/studio', import.meta.url));
const LOOPBACK = '127.0.0.1';
/** Another site can point its own name at this machine, but cannot make a browser send one of these. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** In bytes: the text as it is and as it was, with room for JSON's escapes. */
const LARGEST_REQUEST = 3 * LIMITS.fileBytes;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.json', 'application/json'],
]);

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

function readApp(): Map<string, Buffer> {
  const files = readdirSync(APP, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(APP, path)).isFile(),
  );
  return new Map(files.map((path) => [`/${path.replaceAll('\\', '/')}`, readFileSync(join(APP, path))]));
}

/** Tells the page what there is to fetch, and gives it the token that saving needs. */
function marked(page: string, marks: Readonly<Record<string, string>>): string {
  const escaped = (text: string): string => text.replace(/["&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const tags = Object.entries(marks).map(
    ([key, content]) => `<meta name="denizen-${key}" content="${escaped(content)}">`,
  );
  return page.replace('</head>', () => `${tags.join('')}</head>`);
}

/** Another site cannot read the page's token, and a browser will not let it lie about its origin. */
async function save(request: IncomingMessage, world: WatchedWorld, token: string): Promise<[number, string]> {
  const { origin, host, 'x-denizen-token': given, 'content-length': length } = request.headers;
  if (origin !== `http://${host}` || given !== token) {
    return [403, 'Only the page that this studio served may save. If it has been restarted, reload the page.'];
  }
  if (!(Number(length) <= LARGEST_REQUEST)) return [413, 'The world is too large to save.'];
  const body = await json(request).catch(() => undefined);
  if (!isRecord(body) || typeof body.text !== 'string' || typeof body.original !== 'string') {
    return [400, 'A world is saved as JSON, with its "text" and its "original".'];
  }
  return [200, JSON.stringify({ onDisk: await world.write(body.text, body.original) })];
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (port === 0 || !['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    return listen(server, 0);
  }
  return (server.address() as AddressInfo).port;
}

/** Serves the app, and a world with the files that it names, to this machine alone. Its page may save that world. */
export async function serveStudio({ file, port, module }: StudioOptions): Promise<RunningStudio> {
  const app = readApp();
  const loading = { ...loadOptionsFor(await loadHostCode(module)), standalone: false };
  let moduleFiles = module === undefined ? undefined : await readModuleFiles(module);
  const world = file === undefined ? undefined : new WatchedWorld(file, loading);
  const token = randomUUID();
  const listeners = new Set<ServerResponse>();
  const announce = (listener: ServerResponse): void => void listener.write(`data: ${world?.version}\n\n`);
  if (world) world.onChange = () => listeners.forEach(announce);
  await world?.read();

  /** Each load of the page reads the game's module afresh, so that a reload picks up edits to it. */
  const page = async (): Promise<string> => {
    const plain = String(app.get('/index.html'));
    const text = world ? marked(plain, { world: world.name, id: world.id, version: world.version, token }) : plain;
    if (module === undefined) return text;
    moduleFiles = await readModuleFiles(module);
    const [main] = moduleFiles.keys();
    return marked(text, { module: basename(module), 'module-address': main });
  };

  const answer = (request: IncomingMessage, response: ServerResponse): void => {
    const { method, headers, url = '' } = request;
    const send = (status: number, ending: string, body: string | Buffer): void =>
      void response
        .writeHead(status, { ...HEADERS, 'content-type': TYPES.get(ending) ?? 'text/plain; charset=utf-8' })
        .end(body);
    const path = url.split('?')[0].replace(/^\/$/, '/index.html');
    const asset = app.get(path) ?? moduleFiles?.get(path);
    if (!OWN_HOST.test(headers.host ?? '')) send(403, '', 'The studio answers only to localhost.');
    else if (world && method === 'PUT' && path === '/world') {
      save(request, world, token).then(
        ([status, body]) => send(status, status === 200 ? '.json' : '', body),
        (error: Error) => send(422, '', error.message),
      );
    } else if (method !== 'GET' && method !== 'HEAD') send(405, '', 'The studio writes only its own world.');
    else if (path === '/index.html') {
      page().then(
        (text) => send(200, '.html', text),
        (error: Error) => send(422, '', `${error.message}\nFix it, and reload this page.`),
      );
    } else if (asset !== undefined) send(200, extname(path), asset);
    else if (world && path === '/world') {
      send(
        200,
        '.json',
        JSON.stringify([...world.files].map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')])),
      );
    } else if (world && path === '/changes') {
      listeners.add(response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' }));
      response.on('close', () => listeners.delete(response));
      announce(response);
    } else send(404, '', 'There is no such page.');
  };

  const server = createServer(answer);
  const close = (): void => {
    world?.close();
    server.close().closeAllConnections();
  };
  try {
    return { url: `http://${LOOPBACK}:${await listen(server, port)}/`, close };
  } catch (error) {
    close();
    throw error;
  }
}

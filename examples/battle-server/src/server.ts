// The hall over HTTP: JSON in, JSON out, and a stream of events.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { DenizenError, type ErrorCode } from 'denizen';
import { type Hall, Refusal, type Seat } from './hall.js';

const MOST_BYTES = 64 * 1024;
/** The errors that are a client's doing. The others, such as a damaged save, may name files and are kept back. */
const CLIENT_FAULTS: readonly ErrorCode[] = ['illegal-command', 'bad-argument', 'unknown-id', 'over-limit'];

async function readJson(request: IncomingMessage): Promise<unknown> {
  // A page from another site cannot send this type unasked, which keeps it from starting battles here.
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw new Refusal(415, 'Send "Content-Type: application/json".');
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BYTES) throw new Refusal(413, `The body is longer than ${MOST_BYTES} bytes.`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch (error) {
    throw new Refusal(400, `The body is not JSON: ${(error as Error).message}`);
  }
}

function send(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(`${JSON.stringify(body)}\n`);
}

function stream(hall: Hall, seat: Seat, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  const stop = hall.listen(seat, (event) => response.write(`data: ${JSON.stringify(event)}\n\n`));
  response.on('close', stop);
}

async function answer(hall: Hall, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const [path, query] = (request.url ?? '').split('?');
  const seat = (): Seat => hall.seatOf(request.headers.authorization?.replace(/^Bearer /, '') ?? '');
  switch (`${request.method} ${path}`) {
    case 'POST /battles': {
      const { world, players } = Object(await readJson(request));
      return send(response, 201, { tokens: await hall.open(world, players) });
    }
    case 'GET /view':
      return send(response, 200, await hall.view(seat()));
    case 'GET /options':
      return send(response, 200, await hall.options(seat(), new URLSearchParams(query).get('unit') ?? ''));
    case 'POST /commands':
      return send(response, 200, await hall.command(seat(), await readJson(request)));
    case 'GET /events':
      return stream(hall, seat(), response);
    default:
      throw new Refusal(404, 'Try POST /battles, GET /view, GET /options, POST /commands or GET /events.');
  }
}

export function battleServer(hall: Hall): Server {
  return createServer((request, response) => {
    answer(hall, request, response).catch((error: unknown) => {
      if (error instanceof Refusal) send(response, error.status, { error: error.message });
      else if (error instanceof DenizenError && CLIENT_FAULTS.includes(error.code)) {
        send(response, 422, { error: error.message, code: error.code });
      } else {
        console.error(error);
        send(response, 500, { error: 'The server failed. The battle is as it was.' });
      }
    });
  });
}

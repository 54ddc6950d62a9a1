import { fileError } from './text.js';

/** The reader that is used when none is given. */
export async function fetchBytes(path: string): Promise<Uint8Array | undefined> {
  const response = await fetch(path).catch((cause: Error) => {
    const advice = 'In Node, use loadWorld or loadMap from denizen/node.';
    throw fileError('unreadable-file', path, `The file cannot be fetched: ${cause.message}. ${advice}`);
  });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  if (response.status === 404) return undefined;
  throw fileError('unreadable-file', path, `The server answered with status ${response.status}.`);
}

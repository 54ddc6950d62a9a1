import { createHash } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { checkSize, decodeText } from '../formats/text.js';
import { type LoadOptions, resolveWorld } from '../formats/world.js';
import { writeAtomically } from './atomic-file.js';
import { readBytes } from './read.js';
import { builtInSources } from './worlds.js';

/** Polling sees a file that an editor replaces, one that appears later, and one on a network drive. */
const POLL_INTERVAL = 200;
const CARRIAGE_RETURN = 13;

/** A world's file and the files that it names, kept as they are on disk. */
export class WatchedWorld {
  /** The file's name. The paths in `files` count from its folder. */
  readonly name: string;
  /** Tells it from other files of that name, without giving its path away. */
  readonly id: string;
  files: ReadonlyMap<string, Uint8Array> = new Map();
  /** Changes whenever `files` does. */
  version = '';
  onChange: () => void = () => {};

  private readonly folder: string;
  private readonly options: LoadOptions;
  /** Every path that the world names, whether or not there is such a file. */
  private named: ReadonlySet<string> = new Set();
  private reading = Promise.resolve();
  private isClosed = false;
  private readonly reread = (): void => void this.read();

  constructor(path: string, options: LoadOptions) {
    this.options = options;
    this.name = basename(path);
    this.id = createHash('sha256').update(resolve(path)).digest('hex');
    this.folder = dirname(resolve(path));
  }

  read(): Promise<void> {
    this.reading = this.reading.then(() => this.readNow());
    return this.reading;
  }

  /**
   * Writes the world's own file, unless it has changed since it held `original`. Returns the text that it then holds.
   * The file keeps its line ends.
   */
  async write(text: string, original: string): Promise<string> {
    const path = resolve(this.folder, this.name);
    checkSize(Buffer.byteLength(text), this.name, LIMITS.fileBytes);
    const bytes = await readBytes(path);
    const onDisk = bytes && decodeText(bytes, this.name, 'bad-world');
    if (onDisk !== undefined && onDisk !== original) return onDisk;
    writeAtomically(path, bytes?.includes(CARRIAGE_RETURN) ? text.replaceAll('\n', '\r\n') : text);
    await this.read();
    return text;
  }

  close(): void {
    this.isClosed = true;
    this.watch(new Set());
  }

  private async readNow(): Promise<void> {
    const named = new Set<string>();
    const files = new Map<string, Uint8Array>();
    const read = async (path: string): Promise<Uint8Array | undefined> => {
      named.add(path);
      const bytes = await readBytes(resolve(this.folder, path));
      if (bytes) files.set(path, bytes);
      return bytes;
    };
    try {
      await resolveWorld(`./${this.name}`, {
        ...this.options,
        read: (path) => read(path.replace(/^\.\//, '')),
        builtIn: builtInSources(),
      });
    } catch (error) {
      if (!(error instanceof DenizenError)) throw error;
      // The page reports the problem. A broken world may not get as far as naming its map, which mending it will need.
      for (const path of this.named) if (!named.has(path)) await read(path).catch(() => undefined);
    }
    if (this.isClosed) return;
    this.watch(named);
    const hash = createHash('sha256');
    for (const path of [...files.keys()].sort()) hash.update(`${path}\0`).update(files.get(path) as Uint8Array);
    const version = hash.digest('hex');
    if (version === this.version) return;
    [this.files, this.version] = [files, version];
    this.onChange();
  }

  private watch(named: ReadonlySet<string>): void {
    for (const path of this.named) if (!named.has(path)) unwatchFile(resolve(this.folder, path), this.reread);
    for (const path of named)
      if (!this.named.has(path)) watchFile(resolve(this.folder, path), { interval: POLL_INTERVAL }, this.reread);
    this.named = named;
  }
}

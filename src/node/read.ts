import { open } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { DenizenError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { checkSize, fileError } from '../formats/text.js';
import { causeOf, codeOf } from './causes.js';

/** A `file:` URL, such as one made from `import.meta.url`, as a path. Anything else is left as it is. */
export function fromUrl<Other>(source: URL | Other): string | Other {
  return source instanceof URL ? fileURLToPath(source) : source;
}

/** A file's bytes, or undefined if there is no such file. One over the limit is refused without being read whole. */
export async function readBytes(path: string, limit: number = LIMITS.fileBytes): Promise<Uint8Array | undefined> {
  try {
    const file = await open(path);
    try {
      const stats = await file.stat();
      checkSize(stats.size, path, limit);
      if (stats.isFile() || stats.isDirectory()) return await file.readFile();
      // A pipe or a device has no size to ask for, and may never end.
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of file.createReadStream({ autoClose: false })) {
        size += chunk.length;
        checkSize(size, path, limit);
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    } finally {
      await file.close();
    }
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    if (error instanceof DenizenError) throw error;
    throw fileError('unreadable-file', path, `The file cannot be read: ${causeOf(error)}.`);
  }
}

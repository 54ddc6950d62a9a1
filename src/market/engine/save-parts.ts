import type * as z from 'zod/mini';
import { getOwn } from '../../core/data.js';
import { readPart } from '../schema/saved.js';

/** How one part of a system's state is saved. `load` skips names that the world no longer has. */
export interface Codec<Owner, Data = unknown> {
  readonly schema: z.ZodMiniType<Data>;
  save(owner: Owner): Data;
  load(owner: Owner, data: Data): void;
}

export function codec<Owner, Data>(
  schema: z.ZodMiniType<Data>,
  save: (owner: Owner) => NoInfer<Data>,
  load: (owner: Owner, data: NoInfer<Data>) => void,
): Codec<Owner, Data> {
  return { schema, save, load };
}

/** What systems save about one kind of owner, such as each resident. Each part has its own name in the save. */
export class SaveParts<Owner> {
  private readonly codecs = new Map<string, Codec<Owner>>();

  add<Data>(name: string, part: Codec<Owner, Data>): void {
    this.codecs.set(name, part);
  }

  write(owner: Owner): Record<string, unknown> {
    const parts: Record<string, unknown> = {};
    for (const [name, part] of this.codecs) parts[name] = part.save(owner);
    return parts;
  }

  /** `id` names the owner in errors. `onMissing` may throw; if it does not, that part starts afresh. */
  read(owner: Owner, id: string, parts: Record<string, unknown>, onMissing: (name: string) => void): void {
    for (const [name, part] of this.codecs) {
      const data = getOwn(parts, name);
      if (data === undefined) onMissing(name);
      else part.load(owner, readPart(part.schema, data, [id, name]));
    }
  }
}

import * as z from 'zod/mini';
import { getOwn } from '../../core/data.js';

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
  private readonly names: string[] = [];
  private readonly codecs: Codec<Owner>[] = [];

  add<Data>(name: string, part: Codec<Owner, Data>): void {
    this.names.push(name);
    this.codecs.push(part);
  }

  /** A part may be missing, if a patch has just switched its system on. */
  schema(): z.ZodMiniType<Record<string, unknown>> {
    return z.object(Object.fromEntries(this.codecs.map(({ schema }, i) => [this.names[i], z.optional(schema)])));
  }

  /** The function that saves each part, under its name. */
  savers(): Record<string, Codec<Owner>['save']> {
    return Object.fromEntries(this.codecs.map(({ save }, i) => [this.names[i], save]));
  }

  write(owner: Owner): Record<string, unknown> {
    const parts: Record<string, unknown> = {};
    for (let i = 0; i < this.codecs.length; i++) parts[this.names[i]] = this.codecs[i].save(owner);
    return parts;
  }

  /** `parts` have been checked with `schema`. `onMissing` may throw; if it does not, that part starts afresh. */
  read(owner: Owner, parts: Record<string, unknown>, onMissing: (name: string) => void): void {
    for (let i = 0; i < this.codecs.length; i++) {
      const data = getOwn(parts, this.names[i]);
      if (data === undefined) onMissing(this.names[i]);
      else this.codecs[i].load(owner, data);
    }
  }
}

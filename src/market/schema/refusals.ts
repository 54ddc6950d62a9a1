import { DenizenError, describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';

export function unknownId(noun: string, id: string, known: Iterable<string>): never {
  throw new DenizenError('unknown-id', `There is no ${noun} named ${describeValue(id)}.${hint(String(id), known)}`);
}

export function illegal(message: string): never {
  throw new DenizenError('illegal-command', message);
}

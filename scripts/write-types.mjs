// Brings the files in src/market/generated and src/tactics/generated up to date.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generatedTypes } from './types/index.mjs';

for (const { path, text } of await generatedTypes()) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

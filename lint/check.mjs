// Checks what Biome cannot: the import table and, with --structure, the shape of the source as a whole.
import { parseArgs } from 'node:util';
import { readModules } from './modules.mjs';
import { crowdedFolders, forbiddenImports, largeCycles, repeatedTypeNames } from './rules.mjs';

const { values } = parseArgs({ options: { structure: { type: 'boolean' } } });
const product = readModules(['src', 'studio']);
const problems = forbiddenImports([...product, ...readModules(['examples'])]);
if (values.structure) problems.push(...crowdedFolders(product), ...largeCycles(product), ...repeatedTypeNames(product));

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;

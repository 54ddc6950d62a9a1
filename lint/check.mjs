// Checks what Biome cannot: the import table and the shape of the source as a whole.

import { readModules } from './modules.mjs';
import { crowdedFolders, forbiddenImports, largeCycles, repeatedTypeNames } from './rules.mjs';

const product = readModules(['src', 'studio']);
const problems = forbiddenImports([...product, ...readModules(['examples'])]);
problems.push(...crowdedFolders(product), ...largeCycles(product), ...repeatedTypeNames(product));

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;

// Whatever is exported is kept forever, so any change to the public types must show in a review.
// After a deliberate addition, run `npm test -- public-types --update`.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = Object.values(exports).flatMap(({ types }) =>
  types ? { name: types.split('/')[2], file: join(root, types) } : [],
);
const FOLDER = join(root, 'build/types');

function configFor({ name, file }) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, 'package.json'),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: entries.map((entry) => entry.file) } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: FOLDER,
        reportTempFolder: FOLDER,
        includeForgottenExports: true,
      },
    },
  });
}

mkdirSync(FOLDER, { recursive: true });
const compilerState = CompilerState.create(configFor(entries[0]), {
  additionalEntryPoints: entries.map(({ file }) => file),
});

it.each(entries)('the public types of $name are those in its snapshot', async (entry) => {
  const messageCallback = (message) => Object.assign(message, { handled: true });
  Extractor.invoke(configFor(entry), { compilerState, localBuild: true, messageCallback });
  const [, declarations] = /```ts\n([\s\S]*)```/.exec(readFileSync(join(FOLDER, `${entry.name}.api.md`), 'utf8'));
  const bare = declarations.replace(/^ *\/\/.*\n/gm, '').trim();
  await expect(`${bare}\n`).toMatchFileSnapshot(`../fixtures/types/${entry.name}.txt`);
});

// Bundles each browser entry point with its dependencies into dist/browser, for pages and workers that have no bundler.
// Code that several entry points use goes in shared files, so that a page has one `DenizenError` and one kind of grid.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { root } from './run.mjs';

/** @type {{ exports: Record<string, { default?: string }> }} */
const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = Object.entries(exports).flatMap(([path, { default: file }]) =>
  file && path !== './node' ? [[file.split('/')[2], join(root, file)]] : [],
);

export default defineConfig({
  root,
  logLevel: 'warn',
  build: {
    lib: { entry: Object.fromEntries(entries), formats: ['es'] },
    outDir: 'dist/browser',
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { chunkFileNames: 'shared/[hash].js', minify: true } },
  },
});

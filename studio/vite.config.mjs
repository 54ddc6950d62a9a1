import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the build work from any host and sub-path.
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../dist/studio',
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    license: { fileName: 'licenses.md' },
  },
});

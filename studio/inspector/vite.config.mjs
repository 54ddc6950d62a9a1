import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  build: {
    lib: { entry: 'index.ts', formats: ['es'], fileName: 'index' },
    outDir: '../../dist/inspector',
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { external: /^denizen(\/|$)/ },
  },
});

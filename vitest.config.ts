import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,studio,examples,test}/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/package/**'],
    maxWorkers: '100%',
    setupFiles: ['test/seeded.fixture.ts'],
    // The limits only catch hangs. No test measures time, so a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

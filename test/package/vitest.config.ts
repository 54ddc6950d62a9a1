import { defineConfig } from 'vitest/config';

// These install from the registry, so they run apart from `npm test`, which needs no network.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000, fileParallelism: false },
});

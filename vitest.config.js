import { defineConfig } from 'vitest/config';

/** These drive Chromium. */
const browser = ['tests/**/*.browser.test.ts'];
/** These start the real command, need what `npm run build` writes, or mock a module. */
const built = ['tests/{cli,docs,package}/**/*.test.ts', 'tests/**/*.package.test.ts'];
/** These need real wikis and other browsers, and have their own settings: `npm run test:hosts`. */
const hosts = 'tests/hosts/**';

export default defineConfig({
  test: {
    // These limits only catch a hang: no test judges speed.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
    projects: [
      // Loading the compiler takes longer than most files' tests, so the unit tests load it once.
      {
        extends: true,
        test: { name: 'unit', isolate: false, include: ['tests/**/*.test.ts'], exclude: [...browser, ...built, hosts] },
      },
      { extends: true, test: { name: 'browser', include: browser, globalSetup: 'tests/support/chromium.ts' } },
      { extends: true, test: { name: 'package', include: built, exclude: browser } },
    ],
  },
});

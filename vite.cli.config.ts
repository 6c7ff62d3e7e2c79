import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { licences } from './scripts/licences.js';
import { stageScript } from './scripts/stage-script.js';

/** Bundles the command with its dependencies, so that it runs without `node_modules`. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { gridling: 'src/cli/bin.ts' } },
  },
  plugins: [
    stageScript(),
    licences().write,
    { name: 'executable', writeBundle: ({ dir }) => chmodSync(join(dir, 'gridling.js'), 0o755) },
  ],
});

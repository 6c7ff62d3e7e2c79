import optimizeLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { stageScript } from './scripts/stage-script.js';

export default defineConfig({
  base: './',
  plugins: [
    react(),
    stageScript(),
    { ...optimizeLocales.vite({ locales: ['en-US'] }), enforce: 'pre' },
  ],
  build: { outDir: 'dist/editor', chunkSizeWarningLimit: 700 },
  worker: { format: 'es', plugins: () => [stageScript()] },
  // Browser storage is per port, so both ways of serving show the same projects.
  server: { port: 5173 },
  preview: { port: 5173 },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['scripts/seed-tests.js'],
    testTimeout: 60_000,
  },
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Imports a module bundled as users get it, since a development transform would be timed too. */
export async function importBundled(url) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(url),
      write: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  const folder = mkdtempSync(join(tmpdir(), 'gridling-'));
  try {
    writeFileSync(join(folder, 'subject.mjs'), output[0].code);
    return await import(pathToFileURL(join(folder, 'subject.mjs')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

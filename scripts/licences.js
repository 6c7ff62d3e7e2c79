import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [`==== ${name} ${version} (${license}) ====`, ...texts.map(read)].join('\n\n');
}

/**
 * Vite plugins. `write` puts the licences of the bundled libraries in `licences.txt`. Workers are
 * bundled apart, and Vite's own `build.license` misses them, so give them `collect`.
 */
export function licences() {
  const folders = new Set();
  const collect = {
    name: 'licences',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder] = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
  const write = {
    ...collect,
    generateBundle() {
      const source = `${[...folders].sort().map(noticeOf).join('\n\n')}\n`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, write };
}

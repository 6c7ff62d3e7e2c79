// Compares Smallest with a tight xem export, each minified and deflated with its decoder.
// Usage: node bench/size.js FILE...   Each file is one set of sprites. Nothing in it is run.
import { readFileSync } from 'node:fs';
import { importBundled } from './bundle.js';
import { xemScripts } from './size-baseline.js';

const LARGE_SET = 20;

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Usage: node bench/size.js FILE...');
  process.exit(2);
}

const { atlasOf, costOf, open, smallest } = await importBundled(
  new URL('size-subject.js', import.meta.url),
);

/** The baseline holds neither variants nor more than 7 colours, so both sides go without. */
async function spritesIn(path) {
  const { arts } = await open([{ name: path, bytes: readFileSync(path) }]);
  return arts
    .map(({ sprite, palette }) => ({ sprite: { ...sprite, variants: [] }, palette }))
    .filter((art) => atlasOf([art]).inks.length <= 7);
}

const options = { target: 'zip' };
const saving = (ratio) => `${(100 * (1 - ratio)).toFixed(1)}%`;
const results = [];
console.log('| File | Sprites | xem | Smallest | Saved | Winner | Seconds |');
console.log('| --- | --: | --: | --: | --: | --- | --: |');
for (const path of paths) {
  const arts = await spritesIn(path);
  if (arts.length === 0) continue;
  const scripts = xemScripts(arts.map((art) => atlasOf([art])));
  const costs = await Promise.all(scripts.map((script) => costOf('xem', script, options)));
  const baseline = Math.min(...costs.map(({ deflated }) => deflated));
  const start = performance.now();
  const { bytes, encoding } = await smallest(arts, options);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const ratio = bytes / baseline;
  results.push({ sprites: arts.length, ratio });
  console.log(
    `| ${[path, arts.length, baseline, bytes, saving(ratio), encoding, seconds].join(' | ')} |`,
  );
}

const large = results.filter(({ sprites }) => sprites >= LARGE_SET);
const larger = results.filter(({ ratio }) => ratio > 1);
console.log(`\nLarger than xem in ${larger.length} of ${results.length} sets (aim: none).`);
if (large.length > 0) {
  const mean = Math.exp(large.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / large.length);
  const sets = `${large.length} sets of ${LARGE_SET} or more sprites`;
  console.log(`Saved over ${sets}, as a geometric mean: ${saving(mean)} (least: 15%; aim: 30%).`);
}

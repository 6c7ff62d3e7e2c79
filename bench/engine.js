// Compares the built engine with bare canvas code, in one Chromium. Exits with 1 on a missed target.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findBrowser } from '../scripts/find-browser.js';

/** The most that the engine may cost, as a multiple of the bare code. */
const TARGETS = {
  '2,000 actors': 1.2,
  '2,000 actors, half flipped': undefined,
  'compile 16x16': 1.3,
  'compile 64x64': 1.3,
};

const files = sirv('.', { dev: true, onNoMatch: (_, response) => response.end('<!doctype html>') });
const server = createServer(files).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  console.log(`The engine against bare canvas code, in Chromium ${browser.version()}`);
  const results = {};
  for (const [name, target] of Object.entries(TARGETS)) {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/blank`);
    const { bare, engine, ratio } = await page.evaluate(
      async ([cases, chosen]) => (await import(cases)).measure(chosen, { warmUp: 10, rounds: 61 }),
      ['/bench/engine-cases.js', name],
    );
    await page.close();
    results[name] = {
      'bare ms': Number(bare.toPrecision(3)),
      'engine ms': Number(engine.toPrecision(3)),
      ratio: Number(ratio.toFixed(2)),
      target: target ?? 'none',
    };
    if (ratio > target) process.exitCode = 1;
  }
  console.table(results);
} finally {
  await browser.close();
  server.close();
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

export function onPath(names = NAMES) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromPlaywright() {
  const path = chromium.executablePath();
  if (existsSync(path)) return path;
  console.error("No Chromium on PATH. Downloading Playwright's own…");
  return succeeds('npx playwright install --no-shell chromium') ? path : undefined;
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.error("Installing Debian's chromium package with apt-get…");
  succeeds('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  return onPath();
}

/** The path of a Chromium to drive, installing one if it must. Exits with advice if there is none. */
export function findBrowser() {
  const path = process.env.CHROME_PATH || onPath() || fromPlaywright() || fromDebian();
  if (path && existsSync(path)) return path;
  console.error(
    path
      ? `There is no browser at ${path}. Set CHROME_PATH to Chrome or Chromium.`
      : 'No browser found. Install Chrome or Chromium, and put it on PATH or set CHROME_PATH.',
  );
  process.exit(1);
}

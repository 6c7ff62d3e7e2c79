#!/usr/bin/env node
import { join } from 'node:path';
import { WriteStream } from 'node:tty';
import { run } from './program.ts';
import type { Terminal } from './terminal.ts';
import { tuneNode } from './tuning.ts';

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// A pipe or a file gets colour only on request.
const mayHaveColour = process.stdout.isTTY || 'FORCE_COLOR' in process.env;

const terminal: Terminal = {
  cwd: process.cwd(),
  env: process.env,
  editorFolder: join(import.meta.dirname, '../editor'),
  screen: {
    colourDepth: mayHaveColour ? WriteStream.prototype.getColorDepth() : 1,
    columns: process.stdout.columns || Math.max(0, parseInt(process.env.COLUMNS ?? '')) || 80,
  },
  read: async () => (await import('node:stream/consumers')).buffer(process.stdin),
  write: (result) => process.stdout.write(result),
  tell: (message) => process.stderr.write(`${message}\n`),
};

tuneNode();
void run(process.argv.slice(2), terminal).then((code) => (process.exitCode = code));

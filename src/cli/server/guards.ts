import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Rejection } from './http.ts';
import { PAGE_POLICY } from './policy.ts';

export const LOOPBACK = '127.0.0.1';

export const SAFE_HEADERS = new Map([
  // The token is in the page's URL.
  ['Referrer-Policy', 'no-referrer'],
  // One port serves many games and many versions of the editor. This also makes a service worker
  // give way, if a static copy left one on this port.
  ['Cache-Control', 'no-store'],
  ['Content-Security-Policy', `${PAGE_POLICY}; frame-ancestors 'none'`],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['X-Content-Type-Options', 'nosniff'],
]);

/** Keeps out other sites' pages, also those that point their own name at the loopback address. */
export function checkSender({ headers: { host, origin }, socket }: IncomingMessage): void {
  const ownHosts = [LOOPBACK, 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  if (!ownHosts.some((own) => own === host)) {
    throw new Rejection(403, `Gridling answers only at ${ownHosts.join(' and ')}.`);
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Rejection(403, 'Gridling answers only its own page.');
  }
}

export function checkToken(offered: string | null, token: string): void {
  const given = Buffer.from(offered ?? '');
  const expected = Buffer.from(token);
  if (given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new Rejection(
    403,
    'This page is not from the Gridling that is running now. Open the URL that it printed.',
  );
}

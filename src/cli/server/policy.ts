import { createHash } from 'node:crypto';

/** React Aria adds these as `<style>` elements, the second on iOS only. */
const LIBRARY_STYLES = [
  '@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}',
  '@layer {\n  * {\n    overscroll-behavior: contain;\n  }\n}',
];

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** The editor's Content-Security-Policy. The build puts it in the page; the server also sends it. */
export const PAGE_POLICY = [
  "default-src 'none'",
  // Roadroller compiles its model to WebAssembly. This does not allow `eval`.
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' ${LIBRARY_STYLES.map(hashOf).join(' ')}`,
  // The export dialog previews the file that it made.
  "img-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

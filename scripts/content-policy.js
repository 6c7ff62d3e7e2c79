import { PAGE_POLICY } from '../src/cli/server/policy.ts';

const CHARSET = '<meta charset="utf-8" />';
const ONLY_IN_SHADOW_ROOTS = '!root.head && root.adoptedStyleSheets';

/** A Vite plugin that puts the built page under its Content-Security-Policy. */
export function contentPolicy() {
  return {
    name: 'content-policy',
    // The development server injects inline scripts and styles.
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        CHARSET,
        `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />`,
      ),
    // CodeMirror writes a `<style>` element, which a static page can allow only by 'unsafe-inline'.
    // In a shadow root it constructs a sheet instead, which needs no leave, so have it always do so.
    transform: {
      filter: { id: /node_modules\/style-mod\// },
      handler(code) {
        if (!code.includes(ONLY_IN_SHADOW_ROOTS))
          this.error('style-mod mounts styles differently.');
        return code.replace(ONLY_IN_SHADOW_ROOTS, 'root.adoptedStyleSheets');
      },
    },
  };
}

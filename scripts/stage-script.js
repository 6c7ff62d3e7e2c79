import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { build } from 'vite';

const ID = 'virtual:stage-script';
const ENTRY = fileURLToPath(new URL('../src/stage/page.ts', import.meta.url));

async function readableScript() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      lib: { entry: ENTRY, formats: ['es'] },
      minify: false,
      write: false,
      target: 'es2023',
    },
  });
  const code = output[0].code
    .replace(/^\/\/#region .*src\/(.*)\.ts$/gm, '\n// ---- $1 ----\n')
    .replace(/^(\/\/#endregion|export \{ play \};)$/gm, '')
    .replace(/^var /gm, 'const ')
    .replaceAll('/* @__PURE__ */ ', '')
    .replaceAll('void 0', 'undefined');
  return format(code, { parser: 'babel', singleQuote: true, printWidth: 100 });
}

/**
 * A Vite plugin. `virtual:stage-script` is the stage and the engine as one readable script, so that
 * an exported page runs the very code that the editor does.
 */
export function stageScript() {
  return {
    name: 'stage-script',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: async (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(await readableScript())};` : undefined,
  };
}

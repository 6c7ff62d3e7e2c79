import { code, list } from './literal.ts';
import type { Script } from './script.ts';

/** Defines `drawSprite(ctx, n, x, y)` around a body that draws `frame` of `sprite`. */
function addDrawSprite(script: Script, constants: readonly string[], type: string, body: string[]) {
  const { exported, typed } = script;
  const sprites = list(constants.map((constant) => code(constant)));
  const number = typed(': number');
  const context = `ctx${typed(': CanvasRenderingContext2D')}`;
  script.addConstant(`ALL_SPRITES${type && typed(`: ${type}[]`)}`, sprites);
  script.add(
    'const ALL_FRAMES = ALL_SPRITES.flatMap((sprite) =>',
    '  sprite.frames.map((frame) => ({ sprite, frame })),',
    ');',
  );
  script.add(
    '// Draws frame n, counting through all the sprites, with its top left corner at (x, y).',
    `${exported}function drawSprite(${context}, n${number}, x${number}, y${number}) {`,
    '  const { sprite, frame } = ALL_FRAMES[n];',
    ...body,
    '}',
  );
}

export function addGridDrawSprite(script: Script, constants: readonly string[]): void {
  addDrawSprite(script, constants, '{ palette: Record<string, string>; frames: string[][] }', [
    '  frame.forEach((row, dy) => {',
    '    [...row].forEach((key, dx) => {',
    '      if (!sprite.palette[key]) return;',
    '      ctx.fillStyle = sprite.palette[key];',
    '      ctx.fillRect(x + dx, y + dy, 1, 1);',
    '    });',
    '  });',
  ]);
}

/** `square` sprites state a `size`; the others a `width` and a `height`. */
export function addPackedDrawSprite(
  script: Script,
  constants: readonly string[],
  square: boolean,
): void {
  const [width, height] = square ? ['size', 'size'] : ['width', 'height'];
  addDrawSprite(script, constants, '', [
    `  const { ${square ? 'size' : 'width, height'}, bits, digits, palette } = sprite;`,
    `  for (let at = 0; at < ${width} * ${height}; at++) {`,
    '    const bit = at * bits;',
    '    const index = (frame.charCodeAt(Math.floor(bit / 6)) >> (bit % 6)) & ((1 << bits) - 1);',
    '    if (!index) continue;',
    "    ctx.fillStyle = '#' + palette.slice((index - 1) * digits, index * digits);",
    `    ctx.fillRect(x + (at % ${width}), y + Math.floor(at / ${width}), 1, 1);`,
    '  }',
  ]);
}

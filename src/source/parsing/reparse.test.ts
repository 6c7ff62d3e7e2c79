import type { Tree } from '@lezer/common';
import { parser } from '@lezer/javascript';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { reparse } from './reparse.ts';

const part = (n: number) =>
  `export const A${n} = { palette: PAL, rows: [\n  'ab.',\n  '.ba',\n] }\n` +
  `function draw${n}(x) {\n  for (const row of A${n}.rows) x = x / 2 + \`\${row}\`\n  return x\n}\n`;
const CODE = Array.from({ length: 170 }, (_, n) => part(n)).join('');

function nodesOf(tree: Tree | undefined): string {
  const nodes: string[] = [];
  tree?.iterate({ enter: ({ name, from, to }) => void nodes.push(`${name} ${from} ${to}`) });
  return nodes.join();
}

it('gives the tree of a fresh parse after any edit', () => {
  const typed = fc.constantFrom(
    '',
    'a',
    ' ',
    '\n',
    ';',
    '//',
    '/*',
    "'",
    '`',
    '(x)',
    '[0]',
    '}',
    '+',
  );
  const edit = fc.tuple(fc.nat(CODE.length), fc.nat(2), typed);
  fc.assert(
    fc.property(edit, ([at, removed, text]) => {
      reparse('a.js', CODE, 'jsx');
      const code = CODE.slice(0, at) + text + CODE.slice(at + removed);
      expect(nodesOf(reparse('a.js', code, 'jsx'))).toBe(nodesOf(parser.parse(code)));
    }),
    { numRuns: 40, seed: 1 },
  );
}, 30_000);

it('shares the parts of the tree that an edit leaves alone', () => {
  const [first] = reparse('b.js', CODE, 'jsx')!.children;
  const leaves = (part: Tree['children'][number]): unknown[] =>
    'children' in part ? part.children.flatMap(leaves) : [part];
  expect(leaves(reparse('b.js', `${CODE}draw1(2)`, 'jsx')!)[0]).toBe(leaves(first!)[0]);
});

import { expect, it } from 'vitest';
import { framesIn } from '../../testing.ts';
import { filesAround } from './around.ts';

const ART = 'const uint8_t key[] = { 0x60, 0x00, 0x9f, 0xc0 };';

const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => ({ path, text, code: text }));

it('finds the users of a header, its neighbours and their headers, the nearest of each name', () => {
  const files = filesOf({
    'a/art/key.h': ART,
    'a/art/other.h': '',
    'a/main.ino': '#include "art/key.h"\n#include "sizes.h"',
    'b/key.h': ART,
    'b/main.ino': '#include "key.h"',
    'b/sizes.h': '',
    'a/lib/sizes.h': '',
  });
  const around = filesAround(files);
  expect([files[0], files[3]].map((file) => around(file).map(({ path }) => path))).toEqual([
    ['a/main.ino', 'a/art/other.h', 'a/lib/sizes.h'],
    ['b/main.ino', 'b/sizes.h'],
  ]);
});

it('looks at each file no more often in a set of ten times the size', () => {
  const looksEach = (count: number) => {
    let looks = 0;
    const files = Array.from({ length: count }, (_, at) => ({
      get path() {
        looks++;
        return `${at >> 3}/${at}.h`;
      },
      text: '',
      code: `#include "${at >> 1}.h"\n${ART}`,
    }));
    files.forEach(filesAround(files));
    return looks / count;
  };
  expect(looksEach(2000)).toBeLessThan(looksEach(200) * 1.1);
});

it.each([
  'const char *moth[] = { ".##.", "#..#", "#..#", ".##." };',
  'Sprite moth{ // wings\n ".##.", /* body */ "#..#", "#..#", ".##." };',
  'auto moth = grid(".##.", "#..#", "#..#", ".##.");',
  'auto moth = parse(".##.\\n#..#\\n#..#\\n.##.");',
  'blit(PSTR(\n".##."\n"#..#"\n"#..#"\n".##."));',
  'std::vector<std::wstring> moth{L".##.", L"#..#", L"#..#", L".##."};',
])('searches a header with rows: %s', (text) => {
  expect(Object.values(framesIn(text, 'a.h'))).toEqual([['.##./#..#/#..#/.##.']]);
});

import { numberOf, stringOf } from '../../interpret/conversions.ts';
import { looksLikeColour } from '../../interpret/members.ts';
import {
  isText,
  List,
  markOf,
  plain,
  Thing,
  Unknown,
  type Value,
  withMark,
} from '../../interpret/values.ts';
import { type Box, colourOf, type Easel, NO_BOX } from '../paint.ts';
import type { ClassColours } from './styles.ts';

const PAINTING = /^(fill|background|background-?color)$/i;

/** Follows elements, styles and the text of markup. */
export class Page {
  readonly #easel: Easel;
  readonly #classes: ClassColours;

  constructor(easel: Easel, classes: ClassColours) {
    this.#easel = easel;
    this.#classes = classes;
  }

  /** `style.background = …` or `className = …` */
  assigned(name: string, value: Value): void {
    if (PAINTING.test(name)) this.#easel.paint(value, NO_BOX);
    else if (name === 'className') this.#paintClass(value);
    else if (name === 'src' || name === 'textContent') this.#easel.tile();
  }

  called(name: string, owner: Unknown | undefined, args: readonly Value[]): void {
    const [key, value] = args;
    if (name === 'add' && owner?.member === 'classList')
      args.forEach((each) => this.#paintClass(each));
    if (!/^set(Attribute|Property)$/.test(name) || !isText(key)) return;
    this.assigned(plain(key) === 'class' ? 'className' : String(plain(key)), value);
  }

  element(tag: string, props: Thing): void {
    const { m } = this.#easel;
    if (tag === 'img') return this.#easel.tile();
    const style = props.entries?.get('style');
    const all = new Map([
      ...(props.entries ?? []),
      ...(style instanceof Thing ? (style.entries ?? []) : []),
    ]);
    const number = (...names: string[]) => {
      const value = names.map((name) => all.get(name)).find((each) => each !== undefined);
      return value === undefined
        ? NaN
        : isText(value)
          ? parseFloat(stringOf(m, value))
          : numberOf(m, value);
    };
    const box = {
      x: number('x', 'left'),
      y: number('y', 'top'),
      width: number('width'),
      height: number('height'),
    };
    const [, ink] = [...all].find(([name]) => PAINTING.test(name)) ?? [];
    if (ink !== undefined) this.#easel.paint(ink, box);
    else this.#paintClass(all.get('className') ?? all.get('class'), box);
  }

  /** `<rect x="${x}" fill="${colour}"/>`, `background: ${colour}` or a box shadow's `${x}px ${y}px ${colour}`. */
  composed(parts: readonly Value[]): void {
    const { m } = this.#easel;
    if (!m.tested && !parts.some(markOf)) return;
    const texts = parts.map((part) => stringOf(m, part));
    const text = texts.join('');
    if (text.length > 2000) return;
    const ink = parts.find((part, at) => {
      const before = texts[at - 1] ?? '';
      const isInPlace = /(fill|background(-color)?)\s*[=:]\s*["']?$|(px|em|\b0)\s+$/.test(before);
      return (
        isInPlace &&
        (part instanceof Unknown || colourOf(part) !== undefined) &&
        typeof plain(part) !== 'number'
      );
    });
    const number = (names: string) =>
      parseFloat(new RegExp(`\\b(?:${names})\\s*[=:]\\s*["']?(-?[\\d.]+)`).exec(text)?.[1] ?? '');
    const shadow = /^[\s,]*(-?[\d.]+)(?:px|em)? +(-?[\d.]+)(?:px|em)\b/.exec(text);
    const box = shadow
      ? { ...NO_BOX, x: Number(shadow[1]), y: Number(shadow[2]) }
      : {
          x: number('x|left'),
          y: number('y|top'),
          width: number('width'),
          height: number('height'),
        };
    const written =
      /(?:fill|background(?:-color)?)\s*[=:]\s*["']?(#\w+|rgba?\([^)]*\)|[a-z]+)/i.exec(text)?.[1];
    const mark = parts.map(markOf).find(Boolean);
    if (ink !== undefined) this.#easel.paint(ink, box);
    else if (written && colourOf(written) !== undefined)
      this.#easel.paint(withMark(written, mark), box);
    else if (shadow)
      this.#easel.paint(parts.find(looksLikeColour) ?? /#\w+|currentColor/.exec(text)?.[0], box);
    else this.#paintClass(withMark(/class=["']([^"']*)/.exec(text)?.[1] ?? '', mark), box);
  }

  /** Of several classes, the one whose rule comes last gives the colour. */
  #paintClass(value: Value, box: Box = NO_BOX): void {
    const { m } = this.#easel;
    const names = (given: Value): Value[] => {
      if (given instanceof List) return given.items.flatMap(names);
      if (!(given instanceof Thing)) return [given];
      return [...(given.entries ?? [])].flatMap(([name, on]) =>
        plain(on) ? withMark(name, markOf(on)) : [],
      );
    };
    const all = names(value).filter(isText);
    if (!m.tested && !all.some(markOf)) return;
    const ink = this.#classes.colourOf(all.flatMap((name) => stringOf(m, name).split(/\s+/)));
    if (ink) this.#easel.paint(withMark(ink, all.map(markOf).find(Boolean)), box);
  }
}

import type { Guest } from '../interpret/guest.ts';
import { notationCalled } from '../notations/notations.ts';
import type { SourceFile } from '../reading.ts';
import { AMD } from '../syntax/imports.ts';
import { NO_SIGNS, type Signs, signsIn } from '../syntax/signs.ts';
import { isPlainText, prepare, type Prepared } from './prepare.ts';

/** What can be told of a file without parsing it: enough to know whether that is worth doing. */
export interface Outline extends Prepared {
  readonly text: string;
  readonly signs: Signs;
  /** What it imports or requires. */
  readonly imports: readonly string[];
  readonly isModule: boolean;
  /** Its language, if the interpreter runs that beside JavaScript. */
  readonly guest?: Guest;
}

export const isInterpreted = (file: Outline) => file.guest !== undefined || !isPlainText(file);

const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?(['"])([^'"\n]{1,300})\1/g;
const MODULE =
  /^[ \t]*(import[\s{*"']|export\s|module\.exports\b)|[;}]export ?[{*]|\brequire\(['"]\./m;

/** Without `hasGuests`, it needs no notation to be loaded, and only JavaScript is interpreted. */
export function outlineOf(file: SourceFile, { hasGuests = true } = {}): Outline {
  const prepared = prepare(file);
  const { code, language } = prepared;
  const notations = hasGuests ? prepared.notations : [];
  const guest = notations.map(({ name }) => notationCalled(name).guest).find(Boolean);
  if (guest) {
    const [signs, imports] = [guest.signsIn(code), guest.importsIn(code)];
    return { ...prepared, text: file.text, signs, imports, isModule: true, guest };
  }
  const isScript = language.role !== 'plain';
  const amd = isScript ? AMD.exec(code) : null;
  const needs = Array.from(
    amd?.[1]?.matchAll(/['"]([^'"]+)['"]/g) ?? [],
    (match) => `./${match[1]}`,
  );
  return {
    ...prepared,
    text: file.text,
    signs: isScript ? signsIn(code) : NO_SIGNS,
    imports: isScript
      ? [...new Set([...needs, ...Array.from(code.matchAll(IMPORT), (match) => match[2]!)])]
      : [],
    isModule:
      language.role === 'component' ||
      amd !== null ||
      language.role === 'data' ||
      (MODULE.test(code) && !/typeof (module|exports)\b/.test(code)),
  };
}

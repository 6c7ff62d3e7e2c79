import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isWithin, nearestWith, pathFrom, projectAround, upwardsFrom } from './places.ts';

interface RuleFile {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** The rules in force in one folder, strongest first. */
export type Rules = readonly RuleFile[];

function readRules(folder: string, name: string): Rules {
  try {
    const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
    return [{ folder, patterns: patterns.add(readFileSync(join(folder, name), 'utf8')) }];
  } catch {
    return [];
  }
}

export function isIgnored(rules: Rules, target: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(pathFrom(folder, target) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A folder that is entered although a rule file ignores it is free of that file. */
export function rulesInside(folder: string, above: Rules): Rules {
  const inherited = above.filter((file) => !isIgnored([file], folder, true));
  return [...readRules(folder, '.gitignore'), ...inherited];
}

/** The rules for a folder that the user named. Those that would hide all of it are dropped. */
export function rulesFor(named: string): Rules {
  const top = nearestWith(named, ['.git']) ?? projectAround(named) ?? named;
  const above = upwardsFrom(named).filter((folder) => folder !== named && isWithin(top, folder));
  const inherited = [
    ...above.flatMap((folder) => readRules(folder, '.gitignore')),
    ...readRules(top, '.git/info/exclude'),
  ].filter((file) => !isIgnored([file], join(named, 'anything'), false));
  return [...readRules(named, '.gitignore'), ...inherited];
}

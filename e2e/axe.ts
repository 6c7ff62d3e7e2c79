import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Checks the page, or the part of it that a selector names. `what` heads a failure. */
export async function expectAccessible(page, what: string, within?: string) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
  expect.soft(found, what).toEqual([]);
}

import { findEngineUse } from '../find/engines.ts';
import type { Grid } from '../find/grids.ts';
import { draws } from '../evaluate/context.ts';
import { field, type Item, numberOf, type Sightings } from '../values/value.ts';
import { Binder, type Binding } from './binding.ts';
import { declaredGroups, type Group, Grouper } from './grouping.ts';
import { findPairings, type Findings, PALETTE_FIELDS, type Pairing } from './pairing.ts';
import { judge } from './verdict.ts';

export interface Candidate {
  readonly group: Group;
  readonly binding?: Binding;
  readonly doubtful: boolean;
}

/** Decides which of a file's grids are sprites, with which palette, and in which animations. */
export function findCandidates(findings: Findings, sources: readonly Sightings[]): Candidate[] {
  const { sightings, catalogue, palettes } = findings;
  const pairings = findPairings(findings);
  const binder = new Binder(findings, pairings, sources);
  const engines = findEngineUse(sightings, catalogue);

  const isPalette = ({ value }: Item) =>
    value.kind === 'text' ||
    palettes.of(value) !== undefined ||
    (value.kind === 'table' && value.entries.size === 0);
  const declared = declaredGroups(sightings, catalogue, isPalette);
  const claimed = new Set(
    declared.flatMap(({ frames, record }) =>
      [field(record!, 'frames')!, ...frames.map(({ item }) => item!)].map(({ value }) =>
        catalogue.drawn(value),
      ),
    ),
  );
  for (const { record } of declared) {
    for (const { value } of record!.entries.values()) claimed.add(catalogue.drawn(value));
  }

  const standalone = drawnAlone(findings, pairings);
  const grids = catalogue
    .all()
    .filter(
      (grid) =>
        grid.span.file === sightings.path &&
        !claimed.has(grid) &&
        !engines.maps.has(grid) &&
        (standalone.has(grid) || !catalogue.isPart(grid)),
    );
  const bindings = new Map(grids.map((grid) => [grid, bindingOf(grid)]));
  function bindingOf(grid: Grid): Binding | undefined {
    const palette = engines.images.get(grid);
    if (palette && (grid.form === 'template' || !pairings.has(grid))) {
      // Phaser 2 games overwrite the built-in palettes in place.
      const own = grid.form === 'template' ? undefined : binder.bind(grid);
      return own?.coverage === 1 && own.palette.place?.name === 0
        ? own
        : { palette, isStated: true, coverage: 1, others: [] };
    }
    return binder.bind(grid);
  }

  const hasColouredNeighbours =
    declared.length > 0 ||
    [...bindings].some(
      ([grid, binding]) => binding?.coverage === 1 && grid.rows.length > 2 && grid.width > 2,
    );
  const codeLength =
    sightings.code.length < 20_000 ? sightings.code.replace(/\s/g, '').length : Infinity;
  const doubtful = new Set<Grid>();
  for (const [grid, binding] of bindings) {
    const isAlone =
      codeLength - sightings.code.slice(grid.span.from, grid.span.to).replace(/\s/g, '').length <
      60;
    const verdict = engines.images.has(grid)
      ? 'sprite'
      : judge(grid, binding, { isAlone, hasColouredNeighbours });
    if (verdict === 'other') bindings.delete(grid);
    if (verdict === 'doubtful') doubtful.add(grid);
  }

  const loose = new Grouper(catalogue, bindings).group(sightings).map((group) => ({
    group,
    binding: bindings.get(group.frames[0]!.grid),
    doubtful: group.frames.every(({ grid }) => doubtful.has(grid)),
  }));
  const stated = declared.map((group) => ({
    group,
    binding: declaredBinding(group, findings, binder),
    doubtful: false,
  }));
  const offsetOf = ({ group }: Candidate) =>
    (group.isDeclared ? group.record! : group.frames[0]!.grid).span.from;
  return [...stated, ...loose].sort((a, b) => offsetOf(a) - offsetOf(b));
}

/** Grids that are drawn as they are, even if their rows are also used in taller ones. */
function drawnAlone(
  { sightings, catalogue }: Findings,
  pairings: ReadonlyMap<Grid, Pairing[]>,
): Set<Grid> {
  const grids = new Set<Grid>();
  for (const [grid, list] of pairings) {
    if (list.some(({ holder }) => holder && catalogue.inside(holder, 1).length === 1))
      grids.add(grid);
  }
  for (const { args, body, callee } of sightings.calls) {
    const [grid, other] = args.flatMap(({ value }) => catalogue.drawn(value) ?? []);
    if (
      grid &&
      !other &&
      (body === undefined
        ? /draw|sprite|make|texture/i.test(callee)
        : draws(body) && !/concat|\.\.\./.test(body.replace(/Math\.max\(\.\.\./g, '')))
    )
      grids.add(grid);
  }
  return grids;
}

/** A declared sprite's palette is its own field; other palettes beside it or its frames recolour it. */
function declaredBinding(
  { frames, record }: Group,
  { palettes, habits, catalogue }: Findings,
  binder: Binder,
): Binding {
  const { grid, item: entry } = frames[0]!;
  const { value, span } = field(record!, ...PALETTE_FIELDS)!;
  const digits = numberOf(field(record!, 'digits')?.value);
  const palette = habits.joined(value, grid, digits) ??
    palettes.of(value) ?? { swatches: new Map(), form: 'table', span };
  const own = [...record!.entries].flatMap(([key, item]) => {
    const other = item.value.kind === 'table' && item.value !== value && palettes.of(item.value);
    return other && key !== 'variants' ? [{ palette: other, key, holder: record }] : [];
  });
  const elsewhere = binder
    .othersFor(catalogue.drawn(entry!.value) ?? grid, palette)
    .filter(({ holder }) => holder !== record);
  return { palette, isStated: true, coverage: 1, others: [...own, ...elsewhere] };
}

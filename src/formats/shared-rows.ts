/** Consecutive rows. Frames that share them hold the same object. */
export interface Run {
  readonly rows: readonly string[];
  /** Whether the run is long enough, and used often enough, to deserve a name. */
  readonly shared: boolean;
}

const SHORTEST_RUN = 2;

/** How many earlier places are tried for each row, which keeps the search linear. */
const PLACES_TRIED = 8;

/** Lists rows once where it can, and gives each frame as places in that list. */
function poolRows(frames: readonly (readonly string[])[]) {
  const pool: string[] = [];
  const placesOfPair = new Map<string, number[]>();
  const pairAt = (rows: readonly string[], at: number) => `${rows[at]}\n${rows[at + 1]}`;

  const placed = frames.map((rows) => {
    const earlier = pool.length;
    const places: number[] = [];
    while (places.length < rows.length) {
      const y = places.length;
      let best = { start: 0, length: 0 };
      for (const start of placesOfPair.get(pairAt(rows, y)) ?? []) {
        let length = 0;
        while (start + length < earlier && pool[start + length] === rows[y + length]) length++;
        if (length > best.length) best = { start, length };
      }
      if (best.length < SHORTEST_RUN) places.push(pool.push(rows[y]!) - 1);
      else for (let step = 0; step < best.length; step++) places.push(best.start + step);
    }
    for (let start = earlier; start + 1 < pool.length; start++) {
      const pair = pairAt(pool, start);
      const known = placesOfPair.get(pair) ?? [];
      if (known.length < PLACES_TRIED) placesOfPair.set(pair, [...known, start]);
    }
    return places;
  });
  return { pool, placed };
}

/** Splits frames into runs. A run may sit at another height in each frame, as in a bobbing body. */
export function splitIntoRuns(frames: readonly (readonly string[])[]): Run[][] {
  const { pool, placed } = poolRows(frames);

  // The pool is cut wherever a frame enters or leaves it, so each frame is made of whole runs.
  const cuts = new Set<number>();
  const uses = new Uint32Array(pool.length);
  for (const places of placed) {
    places.forEach((place, y) => {
      uses[place]!++;
      if (places[y - 1] !== place - 1) cuts.add(place);
      if (places[y + 1] !== place + 1) cuts.add(place + 1);
    });
  }

  const runAt = new Map<number, Run>();
  for (let start = 0, end = 1; end <= pool.length; end++) {
    if (!cuts.has(end)) continue;
    const rows = pool.slice(start, end);
    runAt.set(start, { rows, shared: rows.length >= SHORTEST_RUN && uses[start]! > 1 });
    start = end;
  }
  return placed.map((places) => places.flatMap((place) => runAt.get(place) ?? []));
}

/** Returns a function that gives the milliseconds of main-thread CPU that some work costs a page. */
export async function cpuMeter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const used = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  return async (work) => {
    const before = await used();
    await work();
    return (await used()) - before;
  };
}

/** Megabytes of heap and array buffers after a collection. */
export async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

export const round = (number) => Number(number.toPrecision(2));

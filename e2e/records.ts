/** Every record of the editor's database, as `[key, value]` by store, with pixels as lists of numbers. */
export const readRecords = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('gridling'));
    const records = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      records[name] = keys.map((key, at) => [key, values[at]]);
    }
    database.close();
    return JSON.parse(
      JSON.stringify(records, (_, value) =>
        value instanceof Uint8Array ? { bytes: [...value] } : value,
      ),
    );
  });

/** Makes a version 1 database that holds these records, from a page in which the editor is not running. */
export async function writeRecords(page, records) {
  await page.goto('icon.svg');
  await page.evaluate(async (json) => {
    const stores = JSON.parse(json, (_, value) =>
      value?.bytes ? Uint8Array.from(value.bytes) : value,
    );
    await new Promise((resolve) => (indexedDB.deleteDatabase('gridling').onsuccess = resolve));
    const request = indexedDB.open('gridling', 1);
    request.onupgradeneeded = () => {
      for (const [name, pairs] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of pairs) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, JSON.stringify(records));
}

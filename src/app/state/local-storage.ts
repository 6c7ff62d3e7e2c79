import { createJSONStorage } from 'zustand/middleware';

/** For settings that are nice to keep. A full localStorage must not interrupt the edit that set one. */
export const bestEffortStorage = <State>() =>
  createJSONStorage<State>(() => {
    const storage = localStorage;
    return {
      getItem: (name) => storage.getItem(name),
      removeItem: (name) => storage.removeItem(name),
      setItem(name, value) {
        try {
          storage.setItem(name, value);
        } catch {
          // The setting still holds until the page closes.
        }
      },
    };
  });

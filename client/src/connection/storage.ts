/** Browser storage that may be switched off or full. Play then goes on, and lasts as the tab does. */

function shelf(open: () => Storage) {
  const unsaved = new Map<string, unknown>();
  return {
    read<T>(key: string, fallback: T): T {
      if (unsaved.has(key)) return (unsaved.get(key) ?? fallback) as T;
      try {
        return JSON.parse(open().getItem(`gloaming:${key}`) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** Whether what was last written under this key will outlast the page. */
    kept: (key: string) => !unsaved.has(key),
    /** Null removes the key. */
    write(key: string, value: unknown): void {
      try {
        if (value === null) open().removeItem(`gloaming:${key}`);
        else open().setItem(`gloaming:${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const inBrowser = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);

import { useEffect, useState } from "preact/hooks";

function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** Whether the table is laid out in tabs. The stylesheets use the same width. */
export const usePhone = () => useMedia("(max-width: 899px)");

/** For motion made in script. CSS animations and transitions are stilled by the shell. */
export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");

/** Whether anybody could be looking at the page. */
export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** What `load` resolves to, loaded again whenever `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key = ""): { value?: T; error?: Error } {
  const [result, setResult] = useState<{ key: string; value?: T; error?: Error }>({ key });
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error) => wanted && setResult({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result.key === key ? result : {};
}

/** Runs one request at a time, and keeps its error for the page to show. */
export function useAttempt() {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const attempt = async (work: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
    }
  };
  return { ...state, attempt };
}

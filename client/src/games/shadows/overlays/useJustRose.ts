import { useEffect, useRef, useState } from "preact/hooks";

/**
 * True for some seconds after `count` rises. What had happened before the page was opened is no
 * moment, and nor is an undo.
 */
export function useJustRose(count: number, seconds: number): boolean {
  const seen = useRef(count);
  const [showing, setShowing] = useState(false);
  useEffect(() => {
    const rose = count > seen.current;
    seen.current = count;
    setShowing(rose);
    if (!rose) return;
    const timer = setTimeout(() => setShowing(false), seconds * 1000);
    return () => clearTimeout(timer);
  }, [count, seconds]);
  return showing;
}

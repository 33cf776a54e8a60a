import { useEffect, useState } from "preact/hooks";

/** What follows the #. A link pasted over one that differs only there does not reload the page. */
export function useFragment(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = () => setHash(location.hash);
    update();
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash.slice(1);
}

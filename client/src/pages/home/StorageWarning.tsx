import { useState } from "preact/hooks";
import { cannotKeep } from "../../connection/heldSeats";

/** Stands above whatever would take a seat. */
export function StorageWarning() {
  const [why] = useState(cannotKeep);
  return why ? <p class="warning">{why}</p> : null;
}

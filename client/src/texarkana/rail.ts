import { usePhone } from "../kit";
import "./rail.css";

/** Whether an element of the class `rail` lies along the felt, rather than in the move's panel. */
export function useRail(): boolean {
  return !usePhone() && CSS.supports("position-anchor", "--felt");
}

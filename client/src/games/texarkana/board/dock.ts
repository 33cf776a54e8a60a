import { usePhone } from "../../kit";
import "./dock.css";

/** Whether an element of the class `rail` lies along the felt, rather than in the move's panel. */
export function useDocked(): boolean {
  return !usePhone() && CSS.supports("position-anchor", "--felt");
}

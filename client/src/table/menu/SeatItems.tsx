import { SeatKeyButton } from "../../pages/lobby/KeepYourSeat";
import { OfferDialogButton } from "../offers/OfferDialog";
import { useSnapshot } from "../store";

/** The menu's items for keeping a seat, and for letting others have one. */
export function SeatItems() {
  if (!useSnapshot().you) return null;
  return (
    <>
      <SeatKeyButton />
      <OfferDialogButton verb="table.turn_away" />
    </>
  );
}

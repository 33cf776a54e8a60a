import { AddPlayerButton, LeaveDeviceButton } from "../../pages/lobby/AddPlayer";
import { SeatKeyButton } from "../../pages/lobby/KeepYourSeat";
import { OfferDialogButton } from "../offers/OfferDialog";
import { useSnapshot } from "../store";

/** The menu's items for keeping a seat, and for letting others have one. */
export function SeatItems() {
  if (!useSnapshot().you) return null;
  return (
    <>
      <SeatKeyButton />
      <AddPlayerButton />
      <LeaveDeviceButton />
      <OfferDialogButton verb="table.turn_away" />
    </>
  );
}

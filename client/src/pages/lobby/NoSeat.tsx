import { msg } from "../../i18n/messages";
import { useSnapshot } from "../../table/store";

/** Tells a spectator how to get a seat. */
export function NoSeat() {
  const { code, table } = useSnapshot();
  return code ? (
    <a class="button" href={`t/${table}`}>
      {msg("Take a seat")}
    </a>
  ) : (
    <p class="field-note">
      {msg(
        "Lost your seat? Ask a player to choose “Hand a seat on” in their menu, and send you the link.",
      )}
    </p>
  );
}

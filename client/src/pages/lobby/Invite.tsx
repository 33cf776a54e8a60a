import { msg } from "../../i18n/messages";
import { useSnapshot } from "../../table/store";
import { ShareLink } from "./ShareLink";

export function Invite() {
  const { table, code } = useSnapshot();
  return (
    <>
      <p class="muted">
        {code
          ? msg("Send your friends the link. They need no account, and nothing to install.")
          : msg("Anyone with this link can watch. They see no secrets.")}
      </p>
      <ShareLink path={`t/${table}`} label={msg("Invitation link")} code={code} />
    </>
  );
}

import { useSnapshot } from "../../table/store";
import { ShareLink } from "./ShareLink";

export function Invite() {
  const { table, code } = useSnapshot();
  return (
    <>
      <p class="muted">
        {code
          ? "Send your friends the link. They need no account, and nothing to install."
          : "Anyone with this link can watch. They see no secrets."}
      </p>
      <ShareLink path={`t/${table}`} label="Invitation link" code={code} />
    </>
  );
}

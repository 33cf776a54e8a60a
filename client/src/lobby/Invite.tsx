import { useSnapshot } from "../table/sitting";
import { Share } from "./Share";

export function Invite() {
  const { table, code } = useSnapshot();
  return (
    <>
      <p class="muted">
        {code
          ? "Send your friends the link. They need no account, and nothing to install."
          : "Anyone with this link can watch. They see no secrets."}
      </p>
      <Share path={`t/${table}`} label="Invitation link" code={code} />
    </>
  );
}

import { useState } from "preact/hooks";
import { msg } from "../../i18n/messages";
import { lazy } from "../../ui/lazy";

const MenuDialog = lazy(() => import("./MenuDialog"));

export function MenuButton() {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" class="button plain" onClick={() => setShown(true)}>
        {msg("Menu")}
      </button>
      {shown && <MenuDialog onClose={() => setShown(false)} />}
    </>
  );
}

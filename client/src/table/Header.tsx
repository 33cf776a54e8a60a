import { useState } from "preact/hooks";
import type { Panel } from "../games/contract";
import { MenuButton } from "../group/Menu";
import { AskButton } from "../group/OfferDialog";
import { OfferButton } from "../offers/OfferButton";
import { Dialog } from "../ui/Dialog";
import { useSitting } from "./sitting";

export function Header({ panels }: { panels: Panel<unknown>[] }) {
  const sitting = useSitting();
  const { about, game, snapshot } = sitting;
  const [shown, setShown] = useState<string>();
  const panel = panels.find(({ name }) => name === shown);
  const pause = sitting.offer("table.pause");
  return (
    <header class="frame-head">
      <div class="frame-title">
        <h1>{about.title}</h1>
        <p class="muted">{game.caption(snapshot.view)}</p>
      </div>
      <div class="frame-status">
        <game.Status view={snapshot.view} />
      </div>
      <div class="frame-tools">
        {panels.map(({ name }) => (
          <button key={name} type="button" class="button plain" onClick={() => setShown(name)}>
            {name}
          </button>
        ))}
        <a class="button plain roomy" href={`rules/${about.id}`} target="_blank" rel="noopener">
          Rules
        </a>
        <AskButton verb="table.undo" class="plain roomy">
          Take back
        </AskButton>
        <MenuButton />
        {pause && <OfferButton offer={pause} />}
        {snapshot.status === "paused" && <span class="button refused">Paused</span>}
      </div>
      {panel && (
        <Dialog title={panel.name} wide onClose={() => setShown(undefined)}>
          <panel.Body view={snapshot.view} />
        </Dialog>
      )}
    </header>
  );
}

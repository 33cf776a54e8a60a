import { useEffect } from "preact/hooks";
import { Handovers } from "../group/SeatLink";
import { Verdict, VoteBanner } from "../group/VoteBanner";
import { Why } from "../rules/RuleLink";
import { classes, counted } from "../ui/words";
import { useSitting } from "./sitting";
import "./banners.css";

/** What concerns the whole table, across the top of it. */
export function Banners() {
  return (
    <section class="banners" aria-label="Notices">
      <Offline />
      <VoteBanner />
      <Verdict />
      <Handovers />
    </section>
  );
}

export function Offline() {
  const { trouble, outbox } = useSitting().live;
  const waiting = outbox.value.length;
  return (
    <div role="alert">
      {trouble.value && (
        <p class="banner banner-offline">
          <span>
            <b>{trouble.value}</b> Trying again…{" "}
            {waiting > 0 && `${counted(waiting, "move")} will be sent as soon as it can be.`}
          </span>
        </p>
      )}
    </div>
  );
}

/** Why the last thing that this player tried did not happen. */
export function Notice({ floating }: { floating?: boolean }) {
  const { notice, snapshot } = useSitting();
  const clear = () => {
    notice.value = undefined;
  };
  // It goes with the dialog that showed it, or when the game starts, pauses or ends.
  useEffect(() => clear, [floating && snapshot.status]);
  if (!notice.value) return null;
  return (
    <div class={classes("notice", floating && "notice-floating")} role="alert">
      <Why refusal={notice.value} />
      <button type="button" class="button plain" onClick={clear}>
        OK
      </button>
    </div>
  );
}

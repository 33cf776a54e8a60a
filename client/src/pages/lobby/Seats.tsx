import type { Person } from "../../generated/api";
import { firstTap } from "../../table/offers/OfferButton";
import { OfferDialogButton } from "../../table/offers/OfferDialog";
import { seatColour } from "../../table/PlayerCard";
import { useStore } from "../../table/store";
import { counted } from "../../ui/classes";

export function Seats() {
  const { about, snapshot } = useStore();
  const { seats } = snapshot;
  const room = about.max_seats - seats.length;
  return (
    <>
      <ol class="seats">
        {seats.map((person, place) => (
          <Seat key={person.id} person={person} place={place} />
        ))}
        {Array.from({ length: Math.max(0, about.min_seats - seats.length) }, (_, index) => (
          <li key={index} class="seat seat-empty muted">
            <span class="seat-initial" /> An empty chair
          </li>
        ))}
      </ol>
      <p class="field-note">
        For {about.min_seats} to {about.max_seats}.{" "}
        {room ? `There is room for ${counted(room, "more player")}.` : "The table is full."}
      </p>
      <div class="row">
        <OfferDialogButton verb="table.add_bot" />
        <OfferDialogButton verb="table.lead" />
        <OfferDialogButton verb="table.rename" class="plain" />
        <OfferDialogButton verb="table.leave" class="plain" />
      </div>
    </>
  );
}

function Seat({ person, place }: { person: Person; place: number }) {
  const store = useStore();
  const { seats, you } = store.snapshot;
  const { id, name, host, lead, bot, online } = person;
  const reorder = place > 0 && store.offer("table.reorder");
  const remove = id !== you && store.offer("table.remove");
  const order = seats.map((it) => it.id).filter((it) => it !== id);
  order.splice(place - 1, 0, id);
  return (
    <li class="seat" style={{ "--seat": seatColour(id) }}>
      <span class="seat-initial" aria-hidden="true">
        {[...name][0]}
      </span>
      <span class="seat-name">
        <b>
          <bdi>{name}</bdi>
          {id === you && " (you)"}
        </b>
        {lead && <span class="tag tag-lit">{store.about.lead}</span>}
        {host && <span class="tag">host</span>}
        {bot && <span class="tag">bot · {bot.replaceAll("-", " ")}</span>}
        {!online && <span class="tag tag-away">offline</span>}
      </span>
      {reorder && (
        <button
          type="button"
          class="button plain"
          aria-label={`Move ${name} up`}
          title="Move up"
          onClick={() => store.send(reorder, { order })}
        >
          ↑
        </button>
      )}
      {remove && (
        <button
          type="button"
          class="button plain"
          aria-label={`Remove ${name}`}
          onClick={(event) => firstTap(event) && store.send(remove, { seat: [id] })}
        >
          Remove
        </button>
      )}
    </li>
  );
}

import { OfferButton } from "../offers/OfferButton";
import { useSitting } from "../table/sitting";
import { listed } from "../ui/words";

export function VoteBanner() {
  const sitting = useSitting();
  const { vote } = sitting.snapshot;
  if (!vote) return null;
  const offers = ["agree", "object", "withdraw"].flatMap(
    (it) => sitting.offer(`table.${it}`) ?? [],
  );
  return (
    <div class="banner vote">
      <div>
        <p>
          <b>{vote.text}</b>
        </p>
        {vote.warning && <p class="warning">{vote.warning}</p>}
        <p class="field-note">
          Agreed: {vote.agreed.length} of the {vote.needed} needed. Yet to answer:{" "}
          {listed(vote.waiting.map((seat) => sitting.nameOf(seat)))}.
        </p>
      </div>
      <div class="row">
        {offers.map((offer) => (
          <OfferButton key={offer.verb} offer={offer} class={offer.due && "primary"} />
        ))}
      </div>
    </div>
  );
}

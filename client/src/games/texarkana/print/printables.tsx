import { msg, type Printables } from "../../kit";
import type { View } from "../labels";
import { PaperLedger } from "./PaperLedger";
import { PaperSheets } from "./PaperSheets";
import "./paper.css";

export default {
  reference: `
    deck.cards character.sheet will.hand hand.secret
    woe.start woe.play woe.flip woe.discard woe.invocation woe.dealer
    presence.add presence.violence horrific.add horrific.burn encounter.spend woe.empty
    test.stakes test.difficulty test.traits test.wager test.horror test.burn test.play test.resolve
    test.judge invocation.use violence.kinds
    session.start session.reward session.ledger campaign.end`.match(/\S+/g) as string[],
  whole: ["deck.cards", "test.play", "violence.kinds"],
  sets: [
    { name: msg("Character sheets"), Leaves: PaperSheets },
    { name: msg("The Posse Ledger"), Leaves: PaperLedger },
  ],
} satisfies Printables<View>;

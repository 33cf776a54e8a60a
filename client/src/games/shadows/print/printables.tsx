import type { View } from "../../../generated/shadows";
import { msg, type Printables } from "../../kit";
import { PaperCards } from "./PaperCards";

export default {
  reference: `
    web.card web.holes web.string web.connected
    other.card other.supplies
    turn.cost scene.frame
    machination.write machination.reveal machination.corrupt machination.bind machination.sever
    conflict.call conflict.activate conflict.order conflict.once
    facade.enter facade.free facade.stunt other.weakness other.stunt
    feed.when feed.rate feed.other feed.mark
    scene.close ratify.choose ratify.substitute ratify.pay
    tension.threshold backlash.dots exposure.total exposure.write exposure.facade exposure.scene
    backlash.reset end.quiet end.candles end.slain end.hold end.heir`.match(/\S+/g) as string[],
  sets: [{ name: msg("The Web’s cards"), Leaves: PaperCards }],
} satisfies Printables<View>;

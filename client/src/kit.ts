/** All of the shell that a game's folder may use. `games/contract.ts` says what it must supply. */
export type { GameClient, Panel, Part } from "./games/contract";
export { OfferDialog } from "./group/OfferDialog";
export { Choices } from "./offers/Choices";
export type { Field, Values } from "./offers/filling";
export { type Draft, type Target, useDraft, useOpenOffer, useTargets } from "./offers/hooks";
export { OfferButton } from "./offers/OfferButton";
export { FieldControl, OfferForm } from "./offers/OfferForm";
export { Offers } from "./offers/Offers";
export { RuleLink, Why } from "./rules/RuleLink";
export { PlayerCard, seatColour } from "./table/PlayerCard";
export { useSend, useSnapshot } from "./table/sitting";
export type { Offer, Option, Person, Pick, Snapshot, Text } from "./types/api";
export { Dialog } from "./ui/Dialog";
export { usePhone, useStillness } from "./ui/hooks";
export { classes, counted, listed } from "./ui/words";

import { PrintPage } from "./PrintPage";

/** A game's reference, and its cards or sheets left blank. */
export default function GamePrintPage({ id }: { id: string }) {
  return <PrintPage game={id} view={null} />;
}

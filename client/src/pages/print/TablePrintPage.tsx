import { api } from "../../connection/http";
import type { Snapshot } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { useLoaded } from "../../ui/hooks";
import { Problem, Waiting } from "../../ui/Page";
import { PrintPage } from "./PrintPage";

/** Paper is passed around, so this asks as a spectator even where the browser holds a seat. */
export default function TablePrintPage({ id }: { id: string }) {
  const { value: snapshot, error } = useLoaded(() => api<Snapshot>(`tables/${id}`), id);
  if (error) return <Problem title={msg("Nothing to print")} message={error.message} />;
  return snapshot ? (
    <PrintPage game={snapshot.game} view={snapshot.view} table={id} />
  ) : (
    <Waiting />
  );
}

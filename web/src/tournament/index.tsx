import { NewTournament } from "./NewTournament";
import { TournamentScreen } from "./screen/TournamentScreen";
import { TournamentPage } from "./TournamentPage";
import "./parts.css";
import "./page.css";

export { RoundCall, RoundName } from "./RoundCall";

export function TournamentRoute({ id, view }: { id: string; view?: string }) {
  if (id === "new") return <NewTournament />;
  return view === "screen" ? <TournamentScreen id={id} /> : <TournamentPage id={id} />;
}

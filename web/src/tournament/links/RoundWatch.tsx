import { useEffect, useState } from "preact/hooks";
import { route } from "../../router";
import { Loaded } from "../../ui/Loaded";
import { followed } from "./following";
import { loadTournaments } from "./load";

/** A table's load has no request to spare, so it goes first. */
const AFTER_LOAD_MS = 4000;

/** Listens for the rounds of the player's live tournaments. A big screen stays where it is, whoever's browser shows it. */
export function RoundWatch() {
  const [hasLoaded, setLoaded] = useState(!["table", "review"].includes(route.peek()[0] ?? ""));
  useEffect(() => {
    const wait = setTimeout(() => setLoaded(true), AFTER_LOAD_MS);
    return () => clearTimeout(wait);
  }, []);
  if (!hasLoaded || followed.value.length === 0 || route.value.includes("screen")) return null;
  return (
    <Loaded load={loadTournaments} quietly>
      {({ RoundCall }) => followed.value.map((id) => <RoundCall key={id} id={id} />)}
    </Loaded>
  );
}

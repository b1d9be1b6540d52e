// The big screen: a spectator for a TV or a projector. It uses no token, even in a browser that holds one.
import { useEffect } from "preact/hooks";
import { redirect } from "../router";
import { Connected } from "../table/Connected";
import { type Session, useConnection } from "../table/session";
import { useAwake } from "../ui/awake";
import { wakeSound } from "../ui/sound";
import { Arrivals } from "./Arrivals";
import { Game } from "./Game";
import { Zoomed } from "./parts";

/** How long the ending stays up once a rematch is on offer, unless that starts sooner. */
const ENDING_MS = 20_000;

function FollowRematch({ id }: { id: string }) {
  const hasStarted = !!useConnection({ id }).state.value?.view;
  useEffect(() => {
    const wait = setTimeout(() => redirect("screen", id), hasStarted ? 0 : ENDING_MS);
    return () => clearTimeout(wait);
  }, [id, hasStarted]);
  return null;
}

function Room({ session }: { session: Session }) {
  const { view, table } = session.state;
  return (
    <Zoomed>
      {view ? <Game session={session} /> : <Arrivals session={session} />}
      {table.rematch && <FollowRematch id={table.rematch} />}
    </Zoomed>
  );
}

export function BigScreen({ id }: { id: string }) {
  const connection = useConnection({ id });
  const previous = connection.state.value?.table.previous;
  const isRematchOff = !!previous && connection.refusal.value?.code === "no_such_table";
  useAwake(true);
  useEffect(wakeSound, []);
  useEffect(() => {
    if (isRematchOff) redirect("screen", previous);
  }, [isRematchOff]);
  return (
    <Connected connection={connection} ticket={{ id }}>
      {(session) => <Room session={session} />}
    </Connected>
  );
}

import type { Session } from "../table/session";
import { useHearing } from "../table/talk/hearing";
import { classes } from "../ui/classes";
import { Portrait } from "../ui/Portrait";
import { Words } from "../ui/Reaction";
import { withShortNames } from "./names";
import { FullScreenButton, HowToJoin, useChime } from "./parts";
import { Strip } from "./Strip";
import { t } from "./text";

export function Arrivals({ session }: { session: Session }) {
  const { id, code, seats, previous } = session.state.table;
  const { heard } = useHearing(session);
  const missing = seats.filter(({ kind }) => kind === "open" || kind === "invited").length;
  useChime(seats.length - missing);
  return (
    <>
      <Strip session={session}>
        <p>{t(previous && missing > 0 ? "rematch" : "waiting", { count: missing })}</p>
        <FullScreenButton />
      </Strip>
      <main class="screen-lobby">
        <HowToJoin path={["table", id]} code={code} isLive={session.connection.isLive.value} />
        <ul class="screen-arrivals" aria-label={t("arrivals")} data-count={seats.length}>
          {withShortNames(session.seating.players).map(({ seat, name, level }, index) => {
            const kind = seats[index]?.kind;
            const remark = heard.findLast((said) => said.seat === seat);
            return (
              <li key={`${seat} ${name}`} data-seat={seat} class={classes("screen-guest", `screen-${kind}`)}>
                <Portrait seat={seat} />
                <b translate={kind === "open"}>
                  <bdi>{name}</bdi>
                </b>
                <p class={classes(remark && "screen-remark")}>
                  {remark ? (
                    <Words remark={remark} />
                  ) : kind === "invited" ? (
                    t("invited")
                  ) : (
                    level && t("bot", { level })
                  )}
                </p>
              </li>
            );
          })}
        </ul>
      </main>
    </>
  );
}

import { classes } from "../ui/classes";
import type { TournamentState } from "../wire.gen";
import { Crest } from "./Crest";
import { Name } from "./parts";
import { entrants } from "./reading";
import { usePlayerPages } from "./Standings";
import { t } from "./text";
import { nameOf } from "./words";

const PAGE = 24;

/** Who has joined, before the start: the viewer first, and then the latest. */
export function Entrants({ state, onOpen }: { state: TournamentState; onOpen: (player: string) => void }) {
  const isOwn = ({ player }: { player: string }) => player === state.you.player;
  const players = state.standings.toReversed().toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const { shown, pager, search, isSearching } = usePlayerPages(players, PAGE);
  return (
    <section class="panel" aria-label={t("entrants")}>
      <header class="panel-head">
        <h2>{t("players", { count: entrants(state).length })}</h2>
        {search}
      </header>
      {shown.length === 0 && <p class="hint">{t(isSearching ? "nobodyFound" : "nobodyYet")}</p>}
      <ul class="entrants">
        {shown.map((each) => (
          <li
            key={each.player}
            class={classes(isOwn(each) && "standings-own", each.status !== "in" && "standings-out")}
          >
            <button type="button" class="entrant" onClick={() => onOpen(each.player)}>
              <Crest of={each.player} />
              <span>
                <b>
                  <Name>{nameOf(each)}</Name>
                </b>
                <small>{each.status !== "in" ? t(`status.${each.status}`) : isOwn(each) && t("you")}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

import { COVERS, loadGame } from "../games/registry";
import { duration } from "../i18n";
import { href } from "../router";
import { levelName } from "../table/players";
import { RATED_TIMEOUTS } from "../table/rules";
import { Loaded } from "../ui/Loaded";
import type { TournamentState } from "../wire.gen";
import { playsAllAtOnce } from "./reading";
import { t } from "./text";

function paragraphs(state: TournamentState): [title: string, ...sentences: (string | false | null | 0)[]][] {
  const { format, rounds, settings, game, max_players, best_play_games } = state;
  const { pace, break_seconds, turn_seconds, deadline_seconds, no_show_seconds, table_size, bots, rated } = settings;
  const cover = COVERS.get(game);
  const isDuel = cover?.players.max === 2;
  const isSwiss = format === "swiss";
  return [
    [
      t("rules.rounds"),
      isSwiss ? t(rounds ? "rules.swiss" : "rules.swiss.open", { count: rounds }) : t("rules.league"),
      playsAllAtOnce(state) && t("rules.atOnce"),
      !isDuel && t("rules.size", { count: table_size }),
      bots && t("rules.bots", { level: levelName(bots) }),
      !playsAllAtOnce(state) && break_seconds > 0 && t("rules.break", { time: duration(break_seconds) }),
    ],
    [
      t("rules.clocks"),
      t("rules.turn", { time: duration(turn_seconds ?? deadline_seconds ?? 0), count: RATED_TIMEOUTS[pace] }),
      !!cover?.timer && t("rules.timer", { timer: cover.timer.title(), time: duration(settings.timer_seconds) }),
      no_show_seconds && t("rules.noShow", { time: duration(no_show_seconds) }),
    ],
    [
      t("rules.points"),
      t(isDuel ? "rules.points.duel" : `rules.points.${format}`),
      isSwiss ? isDuel && !bots && t("rules.bye") : t("rules.walkover"),
      rated && t("rules.rated"),
    ],
    [t("tieBreaks"), t(`rules.ties.${format}`)],
    [t("bestPlay"), t("rules.bestPlay", { count: best_play_games })],
    [t("rules.joining"), t(playsAllAtOnce(state) ? "rules.late.league" : "rules.late", { most: max_players })],
  ];
}

const GameOptions = ({ state }: { state: TournamentState }) => (
  <Loaded load={() => loadGame(state.game)} quietly>
    {({ options }) =>
      options && (
        <div>
          <dt>{t("game")}</dt>
          <dd>{options.summary({ ...state.options }).join(" · ")}</dd>
        </div>
      )
    }
  </Loaded>
);

/** In plain words, and open for whoever has yet to play. */
export function Rules({ state }: { state: TournamentState }) {
  const { status, you, game } = state;
  return (
    <details
      class="panel more tournament-rules"
      open={status === "open" || (status === "playing" && !you.status && !you.is_organiser)}
    >
      <summary>
        <h2>{t("rules")}</h2>
      </summary>
      <dl>
        <GameOptions state={state} />
        {paragraphs(state).map(([title, ...sentences]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{sentences.filter(Boolean).join(" ").replaceAll("。 ", "。")}</dd>
          </div>
        ))}
      </dl>
      <p>
        <a href={href("rules", game)}>{t("rules.game", { game: COVERS.get(game)?.title() })}</a>
      </p>
    </details>
  );
}

import laurels from "icon:laurels";
import rosette from "icon:ribbon-medal";
import trophy from "icon:trophy-cup";
import { listOf } from "../i18n";
import { Icon } from "../ui/Icon";
import type { TournamentState } from "../wire.gen";
import { Crest } from "./Crest";
import { Name } from "./parts";
import { podiumOf, type Step } from "./reading";
import { t } from "./text";
import { nameOf, qualityText, scoreText } from "./words";
import "./podium.css";

const ON_A_STEP = 3;
const CONFETTI = 48;

/** Scattered by the golden ratio, so that drawing it again moves nothing. */
const scatter = (index: number, turn: number) => (index * turn * 0.618034) % 1;

const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: CONFETTI }, (_, index) => (
      <i
        key={index}
        style={{ "--x": scatter(index, 1), "--y": scatter(index * index, 3), "--turn": scatter(index, 7) }}
      />
    ))}
  </div>
);

function PodiumStep({ rank, players }: Step) {
  const shown = players.slice(0, players.length > ON_A_STEP ? ON_A_STEP - 1 : ON_A_STEP);
  return (
    <li class="podium-step" data-medal={rank} data-count={shown.length}>
      <div class="podium-crests">
        {rank === 1 && <Icon of={laurels} class="podium-laurels" />}
        <span>
          {shown.map(({ player }) => (
            <Crest key={player} of={player} />
          ))}
        </span>
      </div>
      <div class="podium-names">
        {shown.map((each) => (
          <Name key={each.player}>{nameOf(each)}</Name>
        ))}
        {shown.length < players.length && <small>{t("andMore", { count: players.length - shown.length })}</small>}
      </div>
      <div class="podium-block">
        <b>
          {rank === 1 && <Icon of={trophy} />}
          {rank}
        </b>
        <span>{scoreText(players[0]?.points ?? 0)}</span>
      </div>
    </li>
  );
}

export function Podium({ state }: { state: TournamentState }) {
  const steps = podiumOf(state);
  if (steps.length === 0) return null;
  return (
    <div class="podium">
      <Confetti />
      <ol class="podium-steps" aria-label={t("podium")}>
        {steps.map((step) => (
          <PodiumStep key={step.rank} {...step} />
        ))}
      </ol>
    </div>
  );
}

/** The prize for the best play, or who leads for it. */
export function BestPlay({ state }: { state: TournamentState }) {
  const { status, standings, best_play, reviews_pending } = state;
  const best = standings.filter(({ player }) => best_play.includes(player));
  const [first] = best;
  const isFinal = status === "over" && reviews_pending === 0;
  if (!first && (status !== "over" || isFinal)) return null;
  return (
    <div class="best-play">
      <Icon of={rosette} />
      <div>
        <h3>{t(isFinal || !first ? "bestPlay" : "bestPlay.soFar")}</h3>
        {first && <Name>{listOf(best.map(nameOf))}</Name>}
        <small>
          {first && (status !== "over" || isFinal)
            ? qualityText(state, first.quality ?? 0)
            : t("bestPlay.pending", { count: reviews_pending })}
        </small>
      </div>
    </div>
  );
}

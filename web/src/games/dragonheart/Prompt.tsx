import wyvern from "icon:wyvern";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { nameOf } from "../../ui/seats";
import type { Kind } from "../../wire.gen";
import type { HeartProps } from "./Board";
import { KindMark } from "./CardFace";
import { NATURE, worth } from "./cards";
import type { Outcome, Preview } from "./moves";
import { t } from "./text";
import { startOfTurns, tell } from "./words";

function whoseTurn({ view, seat, players, result, play }: HeartProps): string {
  const [mover] = view.to_act;
  if (result || !mover) return t("over");
  if (mover === seat && play) return t(view.last_turn ? "yourLastTurn" : "yourTurn");
  return t(view.last_turn ? "theirLastTurn" : "theirTurn", { name: nameOf(players, mover) });
}

function lastTurnInWords(props: HeartProps): string {
  const events = props.events.slice(startOfTurns(props.events, 1));
  const main = events.filter(({ type }) => type === "played" || type === "captured");
  return main.map((event) => tell(event, props)?.text).join(" ");
}

function effectOf({ kind, missing }: Preview, { prey, taken }: Outcome, showsPoints: boolean): string {
  if (missing > 0) return t("effect.missing", { count: missing });
  if (!prey) return t("effect.noPrey");
  if (taken.length === 0) return t("effect.nothing");
  const values = { pile: t(`pile.${prey}`), points: worth(taken) };
  return t(showsPoints || NATURE[kind].prey.includes(kind) ? "effect.takesPoints" : "effect.takes", values);
}

function consequence({ kind, missing, outcomes }: Preview): string {
  if (outcomes.some(({ endsGame }) => endsGame)) return t("then.endsGame");
  if (missing > 0 || NATURE[kind].prey.length === 0) return t(`then.${missing > 0 ? "fills" : "bait"}`);
  if (NATURE[kind].goesToDock) return t("log.docked", { pile: t(`pile.${kind}`) });
  return kind === "ship" ? t("then.sails") : "";
}

interface ChoiceProps {
  outcome: Outcome;
  showsPoints: boolean;
}

function ChoiceFace({ outcome: { prey, taken, winsGreatDragon, endsGame }, showsPoints }: ChoiceProps) {
  const gain = taken.length === 0 ? t("nothing") : showsPoints ? `+${worth(taken)}` : t("all");
  return (
    <>
      <KindMark kind={prey as Kind} />
      <span>
        {t("take", { pile: t(`pile.${prey as Kind}`) })}
        <small>
          {gain} {winsGreatDragon && <Icon of={wyvern} label={t("kind.dragon")} />} {endsGame && t("endsGame")}
        </small>
      </span>
    </>
  );
}

interface PromptProps {
  board: HeartProps;
  preview: Preview | null;
  isBusy: boolean;
  onPlay: (move: string) => void;
}

/** Whose turn it is, or what the chosen cards would do, with the button that plays them. */
export function Prompt({ board, preview, isBusy, onPlay }: PromptProps) {
  const { view, seat, play, memoryAids, suggestion } = board;
  const isMine = !!play && !!seat && view.to_act.includes(seat);
  const [first, second] = preview?.outcomes ?? [];
  const hinted = preview?.outcomes.find(({ move }) => move === suggestion);
  const spoken = second
    ? t("choosePile")
    : preview && first && `${effectOf(preview, first, memoryAids)}\n${consequence(preview)}`;
  useEffect(() => {
    if (spoken && play) announce(spoken);
  }, [spoken]);
  const button = ({ move }: Outcome) => ({
    "aria-busy": isBusy,
    whyNot: !isMine && t("notYourTurn"),
    onClick: () => onPlay(move),
  });
  if (board.waiting) {
    return (
      <div class="heart-prompt" data-spot="prompt">
        <p>
          <b>{board.waiting}</b>
        </p>
      </div>
    );
  }
  if (preview && second && play) {
    return (
      <fieldset class="heart-prompt heart-choice" data-spot="prompt" aria-label={t("choosePile")}>
        {preview.outcomes.map((outcome) => (
          <Button
            key={outcome.move}
            kind={outcome.taken.length > 0 && (!hinted || hinted === outcome) ? "primary" : "plain"}
            {...button(outcome)}
          >
            <ChoiceFace outcome={outcome} showsPoints={memoryAids} />
          </Button>
        ))}
      </fieldset>
    );
  }
  const isLast = view.last_turn && !board.result;
  const shown = preview && first && play ? { preview, outcome: first } : null;
  return (
    <div
      class={classes(
        "heart-prompt",
        isMine && "heart-prompt-mine",
        (isLast || shown?.outcome.endsGame) && "heart-prompt-last",
      )}
      data-spot="prompt"
    >
      <p>
        <b>{shown ? effectOf(shown.preview, shown.outcome, memoryAids) : whoseTurn(board)}</b>
        <small>{shown ? consequence(shown.preview) : lastTurnInWords(board)}</small>
      </p>
      {shown && (
        <Button kind="primary" {...button(shown.outcome)}>
          {t("play")}
        </Button>
      )}
    </div>
  );
}

import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { COVERS } from "../games/registry";
import type { Player } from "../games/types";
import { route } from "../router";
import { Invitation } from "../table/Invitation";
import { Button, LinkButton } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { Spinner } from "../ui/Loaded";
import { announce } from "../ui/notices";
import { Heading, LanguagePicker, useTitle } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { SEATS, type Seat } from "../ui/seats";
import { chancesAt, Graph } from "./Graph";
import { useStepKeys } from "./keys";
import { isComplete, type Subject, useReplay, useReview } from "./loading";
import { MoveCard, Verdict } from "./MoveCard";
import { MoveList } from "./MoveList";
import { captionOf, keyMoves } from "./moves";
import { PlayOn } from "./PlayOn";
import { Puzzle } from "./Puzzle";
import { pathOf, usePlace } from "./place";
import { Legend, Progress, Tabs } from "./Report";
import { Table } from "./Table";
import { Tools } from "./Tools";
import { Totals } from "./Totals";
import { t } from "./text";

// The same width as in room.css.
const wideScreen = matchMedia("(min-width: 900px)");
const isWide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  isWide.value = wideScreen.matches;
});

type Tab = "report" | "board" | "moves";

/** A review. A wide screen shows the board beside the report or the moves, and a phone one of the three. */
export function Room({ subject }: { subject: Subject }) {
  const { id, game, words, ownSeat, replay: faceUp } = subject;
  const length = faceUp.frames.length - 1;
  const players = useMemo(
    () => faceUp.names.map((name, index): Player => ({ seat: SEATS[index] ?? "A", name, isBot: false, isAway: false })),
    [faceUp],
  );
  const progress = useReview(id);
  const { review } = progress;
  const [place, change] = usePlace(id, faceUp.frames, players.length);
  const { move } = place;
  const [chosenTab, setTab] = useState<Tab>(route.value.length > 2 ? "board" : "report");
  const tab = isWide.value && chosenTab === "board" ? "report" : chosenTab;
  const [sheet, setSheet] = useState<"move" | "tools" | "playOn" | "link" | null>(null);
  const [pointedAt, pointAt] = useState<{ move: number; choice: string | null } | null>(null);
  const played = review?.moves[move - 1];
  const preview = pointedAt?.move === move ? pointedAt.choice : null;

  // An alternative is shown on the position before the move, as its player saw it.
  const viewer = (preview && played?.seat) || place.seat;
  const replay = useReplay(subject, viewer, () => {
    pointAt(null);
    change(() => ({ seat: null, isTrying: false }));
  });
  const company = { players, seat: viewer ?? ownSeat };
  const onlookers = { players, seat: null };
  const frames = (!preview && replay?.frames) || faceUp.frames;
  const caption = captionOf(frames, move, game, onlookers);
  const spoken = [t("moveOf", { move, length }), caption, played?.mark && t(played.mark)].filter(Boolean).join(" · ");
  const landmarks = review ? words.landmarks(review) : [];
  const title = t("titleOf", { game: COVERS.get(faceUp.game)?.title() });
  useTitle(`${title} · Dragontable`);
  useEffect(() => {
    // The slider speaks for itself.
    if (!place.isTrying && !document.activeElement?.matches("input")) announce(spoken);
  }, [move]);

  const step = (to: (from: number) => number) => {
    pointAt(null);
    change((last) => ({ move: Math.max(0, Math.min(length, to(last.move))) }));
  };
  const jump = (to: number) => {
    step(() => to);
    setSheet(null);
    if (!isWide.value) setTab("board");
  };
  const puzzlesOf = (seat: Seat | null) => review?.moves.filter((one) => one.seat === seat && one.mark) ?? [];
  const tryAgain = (seat: Seat | null, number = puzzlesOf(seat)[0]?.number) => {
    setSheet(null);
    pointAt(null);
    change(() => ({ move: number ?? move, seat, isTrying: true }));
  };
  const stopTrying = () => change(() => ({ seat: null, isTrying: false }));
  const puzzles = puzzlesOf(place.seat);
  const isTrying = place.isTrying && (played ? puzzles.includes(played) : !isComplete(review) && !progress.error);
  useStepKeys(length, keyMoves(review, landmarks), isTrying ? null : step);

  if (isTrying) {
    const next = puzzles.find(({ number }) => number > move);
    return (
      <div class="review-room">
        <header class="bar">
          <Button kind="quiet" glyph="back" label={t("backToReview")} onClick={stopTrying} />
          <Heading>{t("tryAgain")}</Heading>
          <span class="review-bar-note">{t("moveOf", { move, length })}</span>
        </header>
        {played ? (
          <Puzzle
            key={move}
            {...{ subject, replay, company, played }}
            number={puzzles.indexOf(played) + 1}
            total={puzzles.length}
            onNext={() => (next ? tryAgain(place.seat, next.number) : stopTrying())}
          />
        ) : (
          <main>
            <Spinner />
          </main>
        )}
      </div>
    );
  }

  const story = review && { review, game, company: onlookers, move, onJump: jump };
  const card = story && (
    <MoveCard
      {...story}
      {...{ words, preview }}
      onPreview={(choice) => {
        pointAt({ move, choice });
        setSheet(null);
      }}
      onTry={() => tryAgain(played?.seat ?? null, move)}
    />
  );
  const tools = (
    <Tools
      {...{ subject, players, place }}
      isCompact={isWide.value}
      onSeat={(seat) => change(() => ({ seat, isTrying: false }))}
      onPlayOn={() => setSheet("playOn")}
      onShare={() => setSheet("link")}
    />
  );
  const headline = (
    <>
      <span class="review-number">{move || ""}</span>
      <span class="review-caption-text">
        {preview ? t("instead", { move: game.describeMove(preview, onlookers) }) : caption}
      </span>
      {played && !preview && <Verdict played={played} />}
    </>
  );
  const graph = <Graph {...{ review, landmarks, length, move, spoken }} onMove={(to) => step(() => to)} />;
  const legend = <Legend players={players} chances={chancesAt(review, move)} />;
  const tabs = (...names: Tab[]) => (
    <Tabs tabs={names} chosen={tab} label={(name) => t(`tab.${name}`)} onChoose={setTab} />
  );

  return (
    <div class="review-room">
      <header class="bar">
        <LinkButton kind="quiet" glyph="back" label={t("home")} href="#/" />
        <Heading>{title}</Heading>
        {isWide.value ? (
          <>
            {tools}
            <LanguagePicker />
          </>
        ) : (
          <>
            {tabs("report", "board", "moves")}
            <Button kind="quiet" glyph="menu" label={t("tools")} onClick={() => setSheet("tools")} />
          </>
        )}
      </header>
      <main class="review">
        {(isWide.value || tab === "board") && (
          <div class="review-stage">
            <Table {...{ game, company, replay }} move={preview ? move - 1 : move} suggestion={preview} />
            {!isWide.value && (
              <button type="button" class="review-caption" aria-haspopup="dialog" onClick={() => setSheet("move")}>
                {headline}
                <Glyph name="up" />
              </button>
            )}
            <div class="review-controls">
              <Button glyph="back" label={t("previous")} onClick={() => step((from) => from - 1)} />
              {graph}
              <Button glyph="next" label={t("next")} onClick={() => step((from) => from + 1)} />
              {isWide.value && legend}
            </div>
          </div>
        )}
        {tab !== "board" && (
          <div class="review-side">
            {isWide.value && (
              <>
                <section class="review-present" aria-label={t("thisMove")}>
                  <h2 class="review-caption">{headline}</h2>
                  {card}
                </section>
                {tabs("report", "moves")}
              </>
            )}
            <Progress {...progress} />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
            <section key={tab} class="review-scroll" aria-label={t(`tab.${tab}`)} tabIndex={0}>
              {tab === "moves" ? (
                <MoveList {...{ frames, review, game, move }} company={onlookers} onJump={jump} />
              ) : (
                <>
                  {!isWide.value && (
                    <section class="review-section">
                      <h2>{t("chances")}</h2>
                      {graph}
                      {legend}
                    </section>
                  )}
                  <Totals
                    review={review}
                    result={faceUp.result}
                    company={{ players, seat: ownSeat }}
                    onTry={tryAgain}
                  />
                  {story && <words.Story {...story} />}
                  {isWide.value && <p class="hint review-section">{t("keys")}</p>}
                </>
              )}
            </section>
          </div>
        )}
      </main>
      {sheet === "move" && (
        <Sheet title={t("moveOf", { move, length })} onClose={() => setSheet(null)}>
          <p class="review-caption">{headline}</p>
          {legend}
          {card}
        </Sheet>
      )}
      {sheet === "tools" && (
        <Sheet title={title} onClose={() => setSheet(null)}>
          {tools}
          <LanguagePicker />
        </Sheet>
      )}
      {sheet === "link" && (
        <Sheet title={t("link")} onClose={() => setSheet(null)}>
          <Invitation path={pathOf(id, place)}>{t("link.about")}</Invitation>
        </Sheet>
      )}
      {sheet === "playOn" && (
        <PlayOn {...{ subject, players, move }} seat={place.seat ?? ownSeat} onClose={() => setSheet(null)} />
      )}
    </div>
  );
}

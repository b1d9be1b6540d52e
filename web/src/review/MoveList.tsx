import { useEffect, useMemo, useRef } from "preact/hooks";
import { language } from "../i18n";
import { Portrait } from "../ui/Portrait";
import { EarlyEnd } from "./EarlyEnd";
import { MarkSign } from "./figures";
import type { Part } from "./Report";
import { reasonFor } from "./reasons";
import { t } from "./text";

/** The log, move by move, as the chosen viewer saw it. Only the present move is a tab stop: the arrow keys do the rest. */
export function MoveList({ reading, onJump }: Part) {
  const { frames, review, subject, onlookers, move, goTo } = reading;
  const list = useRef<HTMLOListElement>(null);
  const told = useMemo(
    () =>
      frames.map(({ events }) =>
        events.flatMap((event) => subject.game.tell(event, onlookers) ?? []).filter(({ text }) => text),
      ),
    [frames, language.value],
  );
  useEffect(() => {
    const present = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (list.current?.contains(document.activeElement)) present?.focus({ preventScroll: true });
    present?.scrollIntoView({ block: "center" });
  }, [move]);
  return (
    <ol ref={list} class="review-moves">
      {told.map(([first, ...rest], number) => {
        const played = review?.moves[number - 1];
        const mark = played?.mark;
        const choice = played?.choices.find((one) => one.move === played.move);
        return (
          <li key={number}>
            <button
              type="button"
              aria-current={number === move || undefined}
              tabIndex={number === move ? 0 : -1}
              onClick={() => {
                goTo(number);
                onJump?.();
              }}
            >
              <span class="review-number">{number || ""}</span>
              {number > 0 && first?.seat ? <Portrait seat={first.seat} /> : <span />}
              <span>
                {number === 0 ? t("theDeal") : (first?.text ?? t("nothingSeen"))}
                {number > 0 &&
                  rest.map(({ text }, index) => (
                    <small key={index} class="hint">
                      {text}
                    </small>
                  ))}
                {mark && choice && (
                  <small class="review-reason">{reasonFor(choice, played.choices[0], subject.words, onlookers)}</small>
                )}
              </span>
              {mark && <MarkSign mark={mark} />}
            </button>
          </li>
        );
      })}
      {subject.replay.resigned && (
        <li>
          <EarlyEnd subject={subject} players={onlookers.players} />
        </li>
      )}
    </ol>
  );
}

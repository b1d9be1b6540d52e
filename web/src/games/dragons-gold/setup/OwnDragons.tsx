import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../../net/http";
import { explain } from "../../../net/problems";
import { Button } from "../../../ui/Button";
import type { Dragon } from "../../../wire.gen";
import { DeckGrid } from "./DeckGrid";
import { useDeck } from "./deck";
import { t } from "./text";

const detailOf = (error: unknown) => (error instanceof ApiError && error.detail) || null;

function whatIsWrong(error: unknown): string {
  const detail = detailOf(error);
  if (!detail || !t.has(detail.reason)) return explain(error);
  const cause = t(detail.reason, detail.values);
  return detail.line ? t("row", { row: detail.line, cause }) : cause;
}

interface Props {
  /** The deck of the last table that was made here. */
  lastUsed?: Dragon[] | null;
  onChange: (deck: Dragon[] | null, isValid: boolean) => void;
}

/** The dragons of the player's own box, typed or from a spreadsheet, and shown as they were read. */
export function OwnDragons({ lastUsed, onChange }: Props) {
  const { draft, problem, isValid, upload, type, edit, setInUse, retry } = useDeck(lastUsed);
  const { text, isInUse, isFromGrid } = draft;
  const deck = isInUse ? draft.deck : null;
  useLayoutEffect(() => onChange(deck, isValid), [deck, isValid]);

  const [isOpen, setOpen] = useState(isInUse && !deck);
  const picker = useRef<HTMLInputElement>(null);
  const hint = useId();
  const isPutAway = !isInUse && !!text.trim();
  const detail = detailOf(problem?.error);
  // Rows that were read from an earlier text are not what the text says now.
  const rows = isInUse && (isFromGrid || !problem) ? draft.rows : [];
  const fault = detail && !problem?.isOfFile ? { row: detail.line, column: detail.values.column } : undefined;
  return (
    <details class="more gold-own" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t("title")}
        {problem ? (
          <small class="problem">{t("toFix")}</small>
        ) : (
          deck && <small class="gold-deck-read">{t("inUse", { count: deck.length })}</small>
        )}
      </summary>
      <div class="field">
        <p id={hint} class="hint">
          {t("hint")}
        </p>
        {!isPutAway && (
          <textarea
            class="input"
            rows={4}
            placeholder={"5, 4, 1\n10, 8, 2"}
            aria-label={t("title")}
            aria-describedby={hint}
            aria-invalid={!!problem && !problem.isOfFile}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
        <div class="row">
          {(isPutAway || (problem?.isOfFile && isInUse)) && (
            <Button glyph="undo" onClick={() => setInUse(true)}>
              {draft.deck ? t("bringBack", { count: draft.deck.length }) : t("resume")}
            </Button>
          )}
          <Button glyph="share" onClick={() => picker.current?.click()}>
            {t("upload")}
          </Button>
          {(isInUse || problem) && (
            <Button kind="quiet" glyph="undo" onClick={() => setInUse(false)}>
              {t("builtIn")}
            </Button>
          )}
        </div>
        <p role="status" class={problem ? "problem" : "gold-deck-read"}>
          {problem ? whatIsWrong(problem.error) : deck && t("read", { count: deck.length })}
        </p>
        {problem && !detail && !problem.isOfFile && <Button onClick={retry}>{t("retry")}</Button>}
        {rows.length > 0 && <DeckGrid rows={rows} fault={fault} onChange={edit} />}
        {(rows.length > 0 || !text.trim()) && (
          <Button kind="quiet" glyph="plus" onClick={() => edit([...rows, ["", "", ""]])}>
            {t("add")}
          </Button>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            if (file) upload(file);
            input.value = "";
          }}
        />
      </div>
    </details>
  );
}

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../../net/http";
import { explain } from "../../../net/problems";
import { Button } from "../../../ui/Button";
import type { Dragon, GoldOptions } from "../../../wire.gen";
import { t } from "../text";

const TYPING_PAUSE_MS = 400;

// The server names the cause in English. One that isn't listed here is shown as it came.
const CAUSES = [
  ["range", /^(?<column>\w+) must be a whole number from (?<least>\d+) to (?<most>\d+), not (?<value>.*)/],
  ["missing", /^(?<column>\w+) is missing/],
  ["values", /^a dragon has 3 values .* not (?<count>\d+)/],
  ["noTreasure", /no treasure/],
  ["tooMany", /at most (?<most>\d+) dragons/],
  ["tooFew", /at least (?<least>\d+) dragons.* has (?<count>\d+)/],
  ["workbook", /workbook/],
  ["tooLong", /too long/],
] as const;

function whatIsWrong(error: unknown): string {
  const [, row, message = ""] = error instanceof ApiError ? (/^(?:row (\d+): )?(.*)/.exec(error.message) ?? []) : [];
  for (const [name, pattern] of CAUSES) {
    const found = pattern.exec(message);
    if (!found) continue;
    const cause = t(`dragons.${name}`, found.groups);
    return row ? t("dragons.row", { row, cause }) : cause;
  }
  return explain(error);
}

const written = (deck?: Dragon[] | null) =>
  (deck ?? []).map(({ strength, shown, hidden }) => `${strength}, ${shown}, ${hidden}`).join("\n");

interface Props {
  deck?: Dragon[] | null;
  onChange: (deck: Dragon[] | null, isValid: boolean) => void;
}

/** The dragons of the player's own box, typed or from a spreadsheet. The server's engine reads both. */
export function OwnDragons({ deck, onChange }: Props) {
  const [text, setText] = useState(() => written(deck));
  const [problem, setProblem] = useState<unknown>(null);
  const picker = useRef<HTMLInputElement>(null);
  const pending = useRef<ReturnType<typeof setTimeout>>(undefined);
  const hint = useId();
  useEffect(() => () => clearTimeout(pending.current), []);

  function read(source: Blob | null, delay: number, onRead?: (deck: Dragon[]) => void) {
    clearTimeout(pending.current);
    pending.current = undefined;
    setProblem(null);
    onChange(null, !source);
    if (!source) return;
    const timer = setTimeout(async () => {
      try {
        const { dragons } = await api<GoldOptions>("POST", "games/dragons-gold/options/dragons", { body: source });
        if (pending.current !== timer) return;
        onChange(dragons ?? null, true);
        onRead?.(dragons ?? []);
      } catch (error) {
        if (pending.current === timer) setProblem(error);
      }
    }, delay);
    pending.current = timer;
  }

  const type = (typed: string) => {
    setText(typed);
    read(typed.trim() ? new Blob([typed]) : null, TYPING_PAUSE_MS);
  };
  return (
    <div class="field">
      <label class="field">
        <span>{t("dragons")}</span>
        <textarea
          class="input"
          rows={5}
          placeholder={"5, 4, 1\n10, 8, 2"}
          aria-describedby={hint}
          aria-invalid={!!problem}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p id={hint} class="hint">
        {t("dragons.hint")}
      </p>
      <p role="status" class={problem ? "problem" : "gold-deck-read"}>
        {problem ? whatIsWrong(problem) : deck && t("dragons.count", { count: deck.length })}
      </p>
      <div class="row">
        <Button glyph="share" onClick={() => picker.current?.click()}>
          {t("dragons.upload")}
        </Button>
        {(text || !!problem) && (
          <Button kind="quiet" glyph="undo" onClick={() => type("")}>
            {t("dragons.builtIn")}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) read(file, 0, (dragons) => setText(written(dragons)));
          input.value = "";
        }}
      />
    </div>
  );
}

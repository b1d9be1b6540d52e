import { duration } from "../i18n";
import { Choice } from "../ui/Choice";
import { momentOf, readTime, suggestedTime } from "./links/times";
import { t } from "./text";

/** What is wrong with a start as it was typed. Null means by hand. */
export function startProblem(typed: string | null): string | false {
  if (typed === null) return false;
  const time = readTime(typed);
  return time === null ? t("start.invalid") : time * 1000 <= Date.now() && t("start.past");
}

export const startOf = (typed: string | null) => (typed === null ? null : readTime(typed));

export function StartField({ value, onChange }: { value: string | null; onChange: (typed: string | null) => void }) {
  const [problem, time] = [startProblem(value), startOf(value) ?? 0];
  return (
    <div class="field">
      <Choice
        legend={t("start.when")}
        value={value !== null}
        options={[
          { value: false, label: t("start.byHand") },
          { value: true, label: t("start.atTime") },
        ]}
        onChange={(isSet) => onChange(isSet ? suggestedTime() : null)}
      />
      {value !== null && (
        <>
          <input
            class="input start-time"
            type="datetime-local"
            aria-label={t("start.time")}
            aria-invalid={!!problem}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <p class={problem ? "problem" : "hint"} role="status">
            {problem || t("start.means", { time: momentOf(time), wait: duration(time - Date.now() / 1000) })}
          </p>
        </>
      )}
    </div>
  );
}

import { language } from "../i18n";
import { toast } from "../ui/notices";
import type { Code } from "../wire.gen";
import { ApiError } from "./http";
import { t } from "./text";

/** Without a `detail`, the server's own words add the cause to these. They are in English. */
const DETAILED = ["bad_request", "bad_option", "bad_record", "too_large", "too_fast", "too_many"];

const withDetail = (text: string, detail: string) => (detail && language.value === "en" ? `${text} (${detail})` : text);

/** Why something failed, in the reader's language. */
export function explain(error: unknown): string {
  const detail = error instanceof ApiError && error.detail;
  if (detail && t.has(detail.reason)) {
    const { reason, line, values } = detail;
    const refusal = String(values.refusal);
    const cause = t(reason, { ...values, refusal: t.has(refusal) ? t(refusal) : "" });
    return line ? t("record.line", { line, cause }) : cause;
  }
  const cause = error instanceof Error ? error.message : String(error);
  if (!(error instanceof ApiError && t.has(error.code))) return withDetail(t("unknown"), cause);
  if (DETAILED.includes(error.code)) return withDetail(t(error.code), cause);
  // The cast makes tsc fail when the server has a code that has no message.
  return t(error.code as Code | "offline", { cause });
}

/** Whether the work succeeded. If not, the player has been told why. */
export async function tryTo(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast(explain(error));
    return false;
  }
}

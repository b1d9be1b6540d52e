import tv from "icon:tv";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api } from "../net/http";
import { explain } from "../net/problems";
import { ticketFor } from "../net/tickets";
import { go } from "../router";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import type { Found, Summaries } from "../wire.gen";
import { readEntry } from "./entry";
import { t } from "./text";

function otherServer(address: URL): ComponentChildren {
  const link = (parts: ComponentChildren) => (
    <a href={address.href} rel="noreferrer">
      {parts}
    </a>
  );
  return t.rich("find.elsewhere", { host: address.host, link });
}

async function routeOf(code: string): Promise<string[]> {
  const { table, tournament } = await api<Found>("GET", `codes/${code}`);
  return tournament ? ["tournament", tournament] : ["table", table ?? ""];
}

async function hasTournament(id: string): Promise<boolean> {
  try {
    return !!(await api("GET", `tournaments/${id}?tables=latest`));
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") return false;
    throw error;
  }
}

/** Goes where the text leads, or returns why it can't. */
async function follow(text: string, isForScreen: boolean): Promise<ComponentChildren> {
  const entry = readEntry(text);
  if (!entry) return t("find.neither");
  const { route, elsewhere = undefined } = "code" in entry ? { route: await routeOf(entry.code) } : entry;
  const [page, id] = route;
  if (page === "tournament" && id && id !== "new") {
    if (elsewhere && !(await hasTournament(id))) return otherServer(elsewhere);
    return void go(...(isForScreen ? [page, id, "screen"] : route));
  }
  if (!id || (page !== "table" && page !== "screen")) return elsewhere ? otherServer(elsewhere) : void go(...route);
  // One server can have several addresses, so only it can say whether the table is its own.
  const { tables, gone } = await api<Summaries>("POST", "summaries", { body: { tables: [{ id }] } });
  if (gone.length > 0) return elsewhere ? otherServer(elsewhere) : explain(new ApiError("no_such_table"));
  if (isForScreen) return void go("screen", id);
  go(...route);
  const { token, hostToken } = ticketFor(id);
  const isLate = tables[0]?.table.status === "playing" && page === "table" && route.length === 2;
  if (isLate && !token && !hostToken) toast(t("find.started"));
}

/** One field for a code or a link. */
export function FindTable() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<ComponentChildren>();
  const [isBusy, setBusy] = useState(false);
  async function open(event: Event, isForScreen = false) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setProblem(await follow(text, isForScreen).catch(explain));
    setBusy(false);
  }
  return (
    <form class="find-table" onSubmit={open}>
      <input
        class="input"
        aria-label={t("find")}
        aria-invalid={!!problem}
        placeholder={t("find")}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem(undefined);
        }}
      />
      <Button type="submit" kind={text.trim() ? "primary" : "plain"} aria-busy={isBusy}>
        {t("find.join")}
      </Button>
      <Button icon={tv} class="find-screen" label={t("find.screen")} onClick={(event) => open(event, true)}>
        <span>{t("find.screen")}</span>
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

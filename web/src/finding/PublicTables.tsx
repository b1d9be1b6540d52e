import { listOf } from "../i18n";
import { href } from "../router";
import { LinkButton } from "../ui/Button";
import { Entries, Entry } from "../ui/entries";
import type { ListedTable } from "../wire.gen";
import { Names } from "./Names";
import { describe, iconOf, titleOf } from "./seeks";
import { t } from "./text";

const AT_FIRST = 4;

function Listed({ table, action }: { table: ListedTable; action: "join" | "watch" }) {
  const names = listOf(table.seats.flatMap(({ name, level }) => (level ? t("bot", { name }) : (name ?? []))));
  const count = table.seats.filter(({ kind }) => kind === "open").length;
  const about = describe({ ...table, players: table.seats.length }, ...(count ? [t("seatsOpen", { count })] : []));
  return (
    <Entry icon={iconOf(table)} title={names ? <Names>{names}</Names> : t("newTable")} about={about}>
      <LinkButton href={href("table", table.id)} label={t(`${action}Them`, { names: names || titleOf(table) })}>
        {t(action)}
      </LinkButton>
    </Entry>
  );
}

/** Listed tables, to join or to watch. */
export function PublicTables({ tables, action }: { tables: readonly ListedTable[]; action: "join" | "watch" }) {
  const title = t(action === "join" ? "openTables" : "gamesToWatch");
  return (
    <Entries title={title} items={tables} keyOf={({ id }) => id} atFirst={AT_FIRST}>
      {(table) => <Listed table={table} action={action} />}
    </Entries>
  );
}

import { useState } from "preact/hooks";
import { listOf } from "../i18n";
import { href } from "../router";
import { Button, LinkButton } from "../ui/Button";
import type { ListedTable } from "../wire.gen";
import { Row, Rows } from "./Row";
import { describe, titleOf } from "./seeks";
import { t } from "./text";

const AT_FIRST = 4;

function Entry({ table, action }: { table: ListedTable; action: "join" | "watch" }) {
  const names = listOf(table.seats.flatMap(({ name, level }) => (level ? t("bot", { name }) : (name ?? []))));
  const count = table.seats.filter(({ kind }) => kind === "open").length;
  const about = describe({ ...table, players: table.seats.length }, ...(count ? [t("seatsOpen", { count })] : []));
  return (
    <Row game={table.game} title={names ? <bdi translate={false}>{names}</bdi> : t("newTable")} about={about}>
      <LinkButton href={href("table", table.id)} label={t(`${action}Them`, { names: names || titleOf(table) })}>
        {t(action)}
      </LinkButton>
    </Row>
  );
}

/** Listed tables, to join or to watch. */
export function PublicTables({ tables, action }: { tables: readonly ListedTable[]; action: "join" | "watch" }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, AT_FIRST);
  const more = (
    <li key="more" class="offers-more">
      <Button kind="quiet" glyph="down" onClick={() => setShowsAll(true)}>
        {t("showAll", { count: tables.length })}
      </Button>
    </li>
  );
  return (
    <Rows title={t(action === "join" ? "openTables" : "gamesToWatch")}>
      {[
        ...shown.map((table) => <Entry key={table.id} table={table} action={action} />),
        ...(shown.length < tables.length ? [more] : []),
      ]}
    </Rows>
  );
}

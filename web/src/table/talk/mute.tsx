import { useEffect } from "preact/hooks";
import { storedByTable } from "../../storage";
import { Button } from "../../ui/Button";
import type { ChatLine, TableInfo } from "../../wire.gen";
import type { Session } from "../session";
import { t } from "./text";

/** The names that this browser doesn't want to hear. */
const muted = storedByTable<string[]>("muted-players");

const mutedAt = ({ id, previous }: TableInfo) => muted.get(id) ?? muted.get(previous) ?? [];

/** The chat without the words of muted players. They stay muted from one rematch to the next. */
export function useAudibleLines({ state: { table }, connection }: Session): readonly ChatLine[] {
  const names = mutedAt(table);
  useEffect(() => {
    if (names.length > 0) muted.set(table.id, names);
  }, []);
  return connection.chat.value.filter(({ name, notice }) => notice || !names.includes(name));
}

/** The other player isn't told. */
export function MuteButton({ table, name }: { table: TableInfo; name: string }) {
  const names = mutedAt(table);
  const isMuted = names.includes(name);
  return (
    <Button
      kind="quiet"
      class="mute"
      glyph={isMuted ? "muted" : "speaker"}
      label={t("mute", { name })}
      aria-pressed={isMuted}
      onClick={() => muted.set(table.id, isMuted ? names.filter((other) => other !== name) : [...names, name])}
    />
  );
}

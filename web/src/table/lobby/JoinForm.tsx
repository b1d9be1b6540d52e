import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { tryTo } from "../../net/problems";
import { joinBeside } from "../../net/tables";
import { playerName, playerPortrait } from "../../net/tickets";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/notices";
import type { TableInfo } from "../../wire.gen";
import { NameField } from "../NameField";
import { facesOf } from "../players";
import { freePortrait, type Portrait, PortraitPicker } from "./pickers";
import { t } from "./text";

/** A join can start play before its answer comes. Until then this device may not show its first seat's secrets. */
export const isJoining = signal(false);

interface Props {
  table: TableInfo;
  /** For one more person at this device, whose name and portrait aren't remembered as its owner's. */
  isCompanion?: boolean;
  onJoined?: () => void;
}

export function JoinForm({ table, isCompanion, onJoined }: Props) {
  const [typed, setTyped] = useState("");
  const [picked, setPicked] = useState<Portrait>();
  const name = (isCompanion ? typed : playerName.value).trim();
  const portrait = freePortrait(picked ?? (isCompanion ? null : playerPortrait.value), table.seats);
  const colour = facesOf(table)[table.seats.findIndex(({ kind }) => kind === "open")]?.colour ?? 0;
  async function join(event: Event) {
    event.preventDefault();
    if (!name) return toast(t(isCompanion ? "nameNeeded.companion" : "nameNeeded"));
    if (picked && !isCompanion) playerPortrait.value = picked;
    isJoining.value = true;
    if (await tryTo(joinBeside(table.id, { name, portrait, guest: isCompanion }))) onJoined?.();
    isJoining.value = false;
  }
  return (
    <form class="stack join" onSubmit={join}>
      {isCompanion ? <NameField label={t("theirName")} value={typed} onChange={setTyped} /> : <NameField />}
      <PortraitPicker value={portrait} colour={colour} others={table.seats} onChange={setPicked} />
      <Button kind="primary" type="submit" disabled={isJoining.value}>
        {t("join")}
      </Button>
    </form>
  );
}

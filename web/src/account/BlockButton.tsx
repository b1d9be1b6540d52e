import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/http";
import { me } from "../net/player";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import type { Blocks, Named } from "../wire.gen";
import { t } from "./text";

const blocked = signal<Named[] | undefined>(undefined);

async function load(): Promise<void> {
  blocked.value = (await api<Blocks>("GET", "me/blocks")).players;
}

/** Those whom the player has blocked, once that is known. */
export function useBlocked(): Named[] | undefined {
  const player = me.value?.id;
  useEffect(() => {
    if (player) load().catch(() => {});
  }, [player]);
  return player ? blocked.value : undefined;
}

export function UnblockButton({ player: { id, name } }: { player: Named }) {
  return (
    <Button label={t("unblock.named", { name })} onClick={() => tryTo(api("DELETE", `me/blocks/${id}`).then(load))}>
      {t("unblock")}
    </Button>
  );
}

/** Blocks or unblocks another player. It shows nothing to that player, or to someone who has no player. */
export function BlockButton({ player }: { player: Named }) {
  const [isAsking, setAsking] = useState(false);
  const list = useBlocked();
  if (!list || player.id === me.value?.id) return null;
  if (list.some(({ id }) => id === player.id)) return <UnblockButton player={player} />;
  const block = () => api("POST", "me/blocks", { body: { player: player.id } }).then(load);
  const close = () => setAsking(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {t("block")}
      </Button>
      {isAsking && (
        <Confirm action={t("block")} onConfirm={() => tryTo(block().then(close))} onClose={close}>
          {t("block.text", { name: player.name })}
        </Confirm>
      )}
    </>
  );
}

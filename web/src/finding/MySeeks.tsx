import { useEffect } from "preact/hooks";
import { api } from "../net/http";
import { me } from "../net/player";
import { go, href } from "../router";
import { Button, LinkButton } from "../ui/Button";
import { Entries, Entry } from "../ui/entries";
import { announce } from "../ui/notices";
import { playSound } from "../ui/sound";
import type { SeekState } from "../wire.gen";
import { accept, cancel, describe, iconOf, newsOf, seekPath } from "./seeks";
import { t } from "./text";
import { useAction } from "./useAction";

const announced = new Set<string>();

function Seek({ seek, player, refresh }: { seek: SeekState; player: string; refresh: () => void }) {
  const { act, isBusy } = useAction();
  const { id, status, accepted } = seek;
  const [isOpen, isMine, news] = [status === "open", seek.player.id === player, newsOf(seek, player)];
  const isAsked = isOpen && (isMine ? accepted : !accepted);
  useEffect(() => {
    if (!isAsked || announced.has(id)) return;
    announced.add(id);
    announce(news);
    playSound("offer");
  }, [isAsked]);
  const agree = () => act(() => accept(id).then(() => go("seek", id), refreshAndFail));
  // Asking for one that has ended tells the server that its player knows.
  const dismiss = () => act(() => (isOpen ? cancel(id) : api("GET", seekPath(id))).then(refresh, refreshAndFail));
  function refreshAndFail(error: unknown): never {
    refresh();
    throw error;
  }
  const away = isOpen ? (isMine ? "cancel" : "decline") : "dismiss";
  return (
    <Entry icon={iconOf(seek)} title={news} about={aboutOf(seek)} isDue={isAsked || status === "paired"}>
      {isAsked && (
        <Button kind="primary" disabled={isBusy} onClick={agree}>
          {t(isMine ? "start" : "accept")}
        </Button>
      )}
      {!isAsked && (isOpen || status === "paired") && (
        <LinkButton kind={isOpen ? "plain" : "primary"} href={href("seek", id)}>
          {t("open")}
        </LinkButton>
      )}
      <Button kind="quiet" glyph="close" label={t(away)} disabled={isBusy} onClick={dismiss} />
    </Entry>
  );
}

function aboutOf(seek: SeekState): string {
  const bots = seek.rival && seek.players > 2 ? [t("withBots", { count: seek.players - 2 })] : [];
  return describe(seek, ...bots);
}

/** The player's seeks and challenges, and what has come of them. */
export function MySeeks({ seeks, refresh }: { seeks: readonly SeekState[]; refresh: () => void }) {
  const player = me.value?.id;
  if (!player) return null;
  const title = t(seeks.every(({ rival }) => rival) ? "challenges" : "mySeeks");
  return (
    <Entries title={title} items={seeks.toReversed()} keyOf={({ id }) => id}>
      {(seek) => <Seek seek={seek} player={player} refresh={refresh} />}
    </Entries>
  );
}

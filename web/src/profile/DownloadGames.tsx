import { useState } from "preact/hooks";
import { api } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { t } from "./text";

const PATIENCE_MS = 3_600_000;
const KEEP_MS = 60_000;

/** Not a link, because the server heeds the player's cookie only in the page's own requests. */
async function download(): Promise<void> {
  const file = await api<Blob>("GET", "me/records", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "dragontable-games.zip" }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function DownloadGames() {
  const [isBusy, setBusy] = useState(false);
  async function start() {
    setBusy(true);
    await tryTo(download());
    setBusy(false);
  }
  return (
    <Button glyph="download" whyNot={isBusy && t("download.busy")} onClick={start}>
      {t(isBusy ? "download.busy" : "download")}
    </Button>
  );
}

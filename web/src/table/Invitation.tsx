import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { api } from "../net/http";
import { href, link } from "../router";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import type { ServerInfo } from "../wire.gen";
import { t } from "./text";

/** Where other devices reach the server, if it knows better than the address bar. Undefined until it has been asked. */
const shareUrl = signal<string | null | undefined>(undefined);

const isLoopback = (address: string) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);

function QrCode({ text }: { text: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: "M" });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, outline: squares.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qrCode")}>
      <path d={outline} />
    </svg>
  );
}

async function copy(field: HTMLInputElement): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast(t("copied"));
  } catch {
    // Over plain HTTP there is no clipboard but the old one.
    toast(t(document.execCommand("copy") ? "copied" : "copyYourself"));
  }
}

/** A link to a route of this page, as text and as a QR code. */
export function Invitation({ path, children }: { path: string[]; children: string }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (shareUrl.value !== undefined) return;
    api<ServerInfo>("GET", "server", { retry: true })
      .catch(() => null)
      .then((server) => {
        shareUrl.value = server?.share_url ?? null;
      });
  }, []);
  if (shareUrl.value === undefined) return <div class="invitation" />;
  const address = shareUrl.value ? shareUrl.value.replace(/\/?$/, "/") + href(...path) : link(...path);
  return (
    <div class="invitation">
      <QrCode text={address} />
      <p>{children}</p>
      <div class="invitation-link">
        <input
          ref={field}
          class="input"
          readOnly
          aria-label={t("link")}
          value={address}
          onFocus={() => field.current?.select()}
        />
        <Button kind="primary" glyph="copy" onClick={() => field.current && copy(field.current)}>
          {t("copy")}
        </Button>
        {"share" in navigator && (
          <Button glyph="share" label={t("share")} onClick={() => navigator.share({ url: address }).catch(() => {})} />
        )}
      </div>
      {isLoopback(address) && (
        <p class="hint">{t.rich("onlyHere", { command: <code>dragontable serve --share</code> })}</p>
      )}
    </div>
  );
}

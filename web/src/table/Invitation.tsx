import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { isLoopback, useAddress } from "./address";
import { t } from "./text";

export function QrCode({ text }: { text: string }) {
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

export async function copy(field: HTMLInputElement, done = t("copied")): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast(done);
  } catch {
    // Over plain HTTP there is no clipboard but the old one.
    toast(document.execCommand("copy") ? done : t("copyYourself"));
  }
}

/** A link to a route of this page, as text and as a QR code. */
export function Invitation({ path, children }: { path: string[]; children: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const address = useAddress(...path);
  if (!address) {
    return (
      <div class="invitation">
        <div class="qr-code qr-missing" />
        <p>{children}</p>
        <p role="status">{address === null && t("tunnelOpening")}</p>
      </div>
    );
  }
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
        <p class="hint">
          {t.rich("onlyHere", { online: <code>dragontable --online</code>, share: <code>dragontable --share</code> })}
        </p>
      )}
    </div>
  );
}

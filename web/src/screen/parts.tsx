// What a table's big screen shares with a tournament's.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { homeOf, isLoopback, useAddress } from "../table/address";
import { QrCode } from "../table/Invitation";
import { Button } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { isSoundHeldBack, playSound } from "../ui/sound";
import { t } from "./text";
import "./screen.css";

/** The least room that the screen is drawn for. It is zoomed to fill the window, 2.4 times at 1920×1080. */
const DESIGN = { width: 800, height: 450 };

export function Zoomed({ children }: { children: ComponentChildren }) {
  const fit = () => Math.min(innerWidth / DESIGN.width, innerHeight / DESIGN.height);
  const [zoom, setZoom] = useState(fit);
  useEffect(() => {
    const onResize = () => setZoom(fit());
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, []);
  return (
    <div class="screen">
      <div class="screen-room" style={{ zoom }}>
        {children}
      </div>
    </div>
  );
}

function directionsTo(address: string) {
  if (isLoopback(address)) return t.rich("onlyHere", { command: <code>dragontable --share</code> });
  return t.rich("orType", { address: <b translate={false}>{homeOf(address)}</b> });
}

export function HowToJoin({ path, code, isLive }: { path: string[]; code?: string | null; isLive: boolean }) {
  const known = useAddress(...path);
  // Without its server, the screen can't know that the address still works.
  const address = isLive ? known : undefined;
  return (
    <div class="screen-join">
      {address ? <QrCode text={address} /> : <div class="qr-code qr-missing" />}
      <p class="screen-code" translate={false}>
        {code}
      </p>
      <p>{address ? directionsTo(address) : address === null && t("noAddress")}</p>
    </div>
  );
}

export function useChime(arrived: number): void {
  const before = useRef(arrived);
  useEffect(() => {
    if (arrived > before.current) playSound("deal");
    before.current = arrived;
  }, [arrived]);
}

export const FullScreenButton = () =>
  document.fullscreenEnabled ? (
    <Button kind="quiet" class="screen-fill" onClick={() => document.documentElement.requestFullscreen()}>
      {t("fullScreen")}
    </Button>
  ) : null;

export const SoundHint = () =>
  isSoundHeldBack.value ? (
    <p class="screen-silent">
      <Glyph name="muted" /> {t("forSound")}
    </p>
  ) : null;

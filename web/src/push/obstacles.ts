// What keeps a browser from showing alerts. Each has a message that says what to do.

export type Obstacle = "http" | "messenger" | "homeScreen" | "unsupported" | "denied";

export interface Browser {
  agent: string;
  isSecure: boolean;
  hasTouch: boolean;
  /** Opened from the Home Screen. */
  isInstalled: boolean;
  /** Undefined if it has no notifications at all. */
  permission?: NotificationPermission;
}

const IN_AN_APP = /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|KAKAOTALK|Snapchat|GSA\//;

export function obstacleOf({ agent, isSecure, hasTouch, isInstalled, permission }: Browser): Obstacle | null {
  if (!isSecure) return "http";
  if (permission && permission !== "denied") return null;
  if (IN_AN_APP.test(agent)) return "messenger";
  if (permission) return "denied";
  // An iPad calls itself a Macintosh.
  const isApples = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && hasTouch);
  return isApples && !isInstalled ? "homeScreen" : "unsupported";
}

export const thisBrowser = (): Browser => ({
  agent: navigator.userAgent,
  isSecure: isSecureContext,
  hasTouch: navigator.maxTouchPoints > 1,
  isInstalled: matchMedia("(display-mode: standalone)").matches,
  permission: "Notification" in window ? Notification.permission : undefined,
});

/** Whether the server will have another address after its next start. */
export const isQuickTunnel = (host: string) => host.endsWith(".trycloudflare.com");

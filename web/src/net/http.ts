import type { Detail, Problem } from "../wire.gen";

/** A refusal by the server, or `offline` when there was no answer. */
export class ApiError extends Error {
  readonly code: string;
  readonly detail?: Detail | null;

  constructor(code: string, message = "", detail?: Detail | null) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

interface Call {
  /** Sent as JSON, or as it is if it is a file. */
  body?: unknown;
  token?: string | null;
  /** Try again when no answer comes. Only for requests that are safe to repeat. */
  retry?: boolean;
  /** Ask as a stranger, whoever this browser's player is. */
  anonymous?: boolean;
  signal?: AbortSignal;
  /** It is sent even if the page closes. */
  keepalive?: boolean;
}

const RETRY_AFTER_MS = [500, 1500, 3000];
const GIVE_UP_AFTER_MS = 30_000;

export const apiUrl = (path: string) => new URL(`api/${path}`, document.baseURI);

export const tablePath = (id: string, ...rest: string[]) => ["tables", encodeURIComponent(id), ...rest].join("/");

export const playerPath = (id: string, ...rest: string[]) => ["players", encodeURIComponent(id), ...rest].join("/");

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Browsers withhold `crypto.randomUUID` over plain HTTP, but not this. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}

/** The server has lost its database or another server for a moment, which to a player is a lost connection. */
export const isAway = ({ detail }: Pick<Problem, "detail">) => detail?.reason === "server.away";

async function attempt<T>(method: string, path: string, call: Call): Promise<T> {
  const { body, token, anonymous, signal, keepalive } = call;
  const isJson = body !== undefined && !(body instanceof Blob);
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(apiUrl(path), {
      method,
      keepalive,
      body: isJson ? JSON.stringify(body) : (body as Blob | undefined),
      headers: {
        // The server heeds the player's cookie only with this, which another site's page can't send.
        ...(!anonymous && { "X-Dragontable-Page": location.protocol }),
        ...(isJson && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: signal ?? AbortSignal.timeout(GIVE_UP_AFTER_MS),
    });
    const type = response.headers.get("Content-Type") ?? "";
    answer = await (type.includes("json") ? response.json() : type.includes("zip") ? response.blob() : response.text());
  } catch {
    throw new ApiError("offline");
  }
  if (response.ok) return answer as T;
  // A proxy's own error page has no code.
  const { code, message, detail } = (answer ?? {}) as Partial<Problem>;
  if (isAway({ detail })) throw new ApiError("offline");
  throw new ApiError(code ?? (response.status === 413 ? "too_large" : "offline"), message, detail);
}

export async function api<T = unknown>(method: "GET" | "POST" | "DELETE", path: string, call: Call = {}): Promise<T> {
  for (const pause of call.retry ? RETRY_AFTER_MS : []) {
    try {
      return await attempt<T>(method, path, call);
    } catch (error) {
      if ((error as ApiError).code !== "offline") throw error;
      await sleep(pause);
    }
  }
  return attempt<T>(method, path, call);
}

// Small pieces that the page and the big screen share.
import star from "icon:round-star";
import { useMemo } from "preact/hooks";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useSecondsLeft } from "../ui/Timer";
import type { TournamentState } from "../wire.gen";
import { countdownFace } from "./links/times";
import { inPlay, playsAllAtOnce } from "./reading";
import { t } from "./text";
import { luckText } from "./words";

export const Name = ({ children }: { children: string }) => (
  <bdi class="entrant-name" translate={false}>
    {children}
  </bdi>
);

/** The first three get medals, once there are points. */
export const Rank = ({ rank, hasPoints }: { rank: number; hasPoints: boolean }) => (
  <span class="rank" data-medal={hasPoints && rank <= 3 ? rank : undefined}>
    {hasPoints || rank > 1 ? rank : "–"}
  </span>
);

export function Luck({ luck }: { luck: number | null }) {
  if (luck === null) return <span class="luck-sum">–</span>;
  return (
    <span class={classes("luck-sum", luck >= 0.05 && "luck-good", luck <= -0.05 && "luck-bad")}>{luckText(luck)}</span>
  );
}

export function Stars({ count }: { count?: number }) {
  if (!count) return <span class="luck-sum">–</span>;
  return (
    <span class="stars" role="img" aria-label={t("stars", { count })}>
      {[1, 2, 3, 4, 5].map((each) => (
        <Icon key={each} of={star} class={classes(each > count && "star-missing")} />
      ))}
    </span>
  );
}

/** `endsAt` is by `Date.now()`. */
export function useSecondsUntil(endsAt: number): number {
  return useSecondsLeft(useMemo(() => ({ endsAt, length: Number.POSITIVE_INFINITY }), [endsAt]));
}

export const Countdown = ({ endsAt }: { endsAt: number }) => (
  <span class="countdown" role="timer" translate={false}>
    {countdownFace(useSecondsUntil(endsAt))}
  </span>
);

/** A bar for each round, which fills as its games end. */
export function Progress({ state }: { state: TournamentState }) {
  const { round, rounds, tables } = state;
  const isWhole = playsAllAtOnce(state);
  const present = 1 - inPlay(state).length / (tables.filter((table) => isWhole || table.round === round).length || 1);
  const fills = isWhole ? [present] : Array.from({ length: rounds ?? 0 }, (_, index) => round - 1 + present - index);
  return (
    <span class="round-bars" aria-hidden="true">
      {fills.map((fill, index) => (
        <i
          key={index}
          class={classes((isWhole || index === round - 1) && "round-present")}
          style={{ "--fill": `${100 * Math.min(1, Math.max(0, fill))}%` }}
        />
      ))}
    </span>
  );
}

const FLAGS = 45;

/** As many flags as fit. */
export const Bunting = () => (
  <div class="bunting" aria-hidden="true">
    {Array.from({ length: FLAGS }, (_, index) => (
      <i key={index} />
    ))}
  </div>
);

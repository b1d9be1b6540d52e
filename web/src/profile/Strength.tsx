import brain from "icon:brain";
import laurels from "icon:laurels";
import shamrock from "icon:shamrock";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { COVERS } from "../games/registry";
import type { GameProfile } from "../games/types";
import { loadMessages } from "../i18n";
import { Answered, useAnswer } from "../net/answers";
import { playerPath } from "../net/http";
import { href } from "../router";
import { levelName } from "../table/players";
import { RatingFigure } from "../table/ratings/figures";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import type { PlayerRating, PlayerStatistics, Profile, RecentPlay, SkillEstimate } from "../wire.gen";
import { Graph } from "./Graph";
import { gamesIn, RecordBar } from "./parts";
import { t } from "./text";
import { amongBots, type Landmark, landmarksOf, luckGrade } from "./words";

const PENDING_MS = 2500;
const profiles = import.meta.glob<GameProfile>("../games/*/profile/index.tsx", { import: "default" });

async function loadGameProfile(game: string): Promise<GameProfile | undefined> {
  const profile = await profiles[`../games/${game}/profile/index.tsx`]?.();
  await loadMessages();
  return profile;
}

function Figure({ icon, title, children }: { icon: string; title: string; children: ComponentChildren }) {
  return (
    <section class="figure">
      <h3>
        <Icon of={icon} /> {title}
      </h3>
      {children}
    </section>
  );
}

function Rating({ rating, rank }: { rating?: PlayerRating; rank: number | null }) {
  return (
    <Figure icon={laurels} title={t("rating")}>
      <p class="figure-value">{rating ? <RatingFigure {...rating} /> : "–"}</p>
      {rating && <p>{rank ? t("rank", { rank }) : t("provisional")}</p>}
      <p class="hint">{t("ratedGames", { count: rating?.games ?? 0 })}</p>
    </Figure>
  );
}

function Skill({ skill: { skill, error, games }, landmarks }: { skill: SkillEstimate; landmarks: Landmark[] }) {
  const { kind, levels } = amongBots(skill, landmarks);
  const [level, other] = levels.map(levelName);
  const tens = (figure: number) => 10 * Math.round(figure / 10);
  return (
    <Figure icon={brain} title={t("skill")}>
      <p class="figure-value">
        {tens(skill)} <small>± {tens(error)}</small>
      </p>
      <p>{t(`skill.${kind}`, { level, other })}</p>
      <p class="hint">{t("fromGames", { count: games })}</p>
    </Figure>
  );
}

function Luck({ recent: { luck, games } }: { recent: RecentPlay }) {
  const wins = Math.round(10 * Math.abs(luck)) / 10;
  return (
    <section class="luck">
      <Icon of={shamrock} />
      <div>
        <h3>{t(`luck.${luckGrade(luck, games)}`)}</h3>
        <p>{t(wins === 0 ? "luck.nothing" : luck > 0 ? "luck.gave" : "luck.took", { wins, games })}</p>
      </div>
    </section>
  );
}

interface StrengthProps {
  profile: Profile;
  game: string;
  isOwn: boolean;
}

function Figures({ profile, game, isOwn, statistics }: StrengthProps & { statistics: PlayerStatistics }) {
  const { rank, graph, recent, versus } = statistics;
  const [rating, record] = [profile.ratings[game], profile.records[game]];
  const landmarks = landmarksOf(statistics.bots);
  return (
    <div class="box-body">
      {versus && (
        <p class="versus">
          <b>{t("versus")}</b>
          <RecordBar record={versus} />
        </p>
      )}
      <div class="figures">
        <Rating rating={rating} rank={rank} />
        {recent.skill && <Skill skill={recent.skill} landmarks={landmarks} />}
        {record && !recent.skill && (
          <Figure icon={COVERS.get(game)?.icon ?? ""} title={t("gamesWon")}>
            <p class="figure-value">{Math.round((100 * (record.wins ?? 0)) / gamesIn(record))}%</p>
            <p class="hint">{t("fromGames", { count: gamesIn(record) })}</p>
          </Figure>
        )}
      </div>
      {graph.length > 0 && <Graph points={graph} landmarks={landmarks} />}
      {rating?.provisional && <p class="hint">{t("provisional.about")}</p>}
      {isOwn && !rating && (
        <div class="profile-invitation">
          <p>{t("unrated.own")}</p>
          <LinkButton kind="primary" href={href("new", game, "rated")}>
            {t("play")}
          </LinkButton>
        </div>
      )}
      {recent.skill && <p class="hint">{t("skill.about")}</p>}
      {recent.games > 0 && <Luck recent={recent} />}
      {recent.pending > 0 && (
        <p class="hint" role="status">
          {t("pending", { count: recent.pending })}
        </p>
      )}
    </div>
  );
}

/** How good a player is at one game, how lucky, and what the game itself has to say of them. */
export function Strength(props: StrengthProps) {
  const { profile, game } = props;
  const asked = useAnswer<PlayerStatistics>(playerPath(profile.id, "statistics", game));
  const [cover, record, recent] = [COVERS.get(game), profile.records[game], asked.answer?.recent];
  useEffect(() => {
    if (!recent?.pending) return;
    const wait = setTimeout(asked.askAgain, PENDING_MS);
    return () => clearTimeout(wait);
  }, [recent]);
  return (
    <>
      <div class="box profile-strength">
        {cover && <Banner cover={cover}>{record && t("record", { wins: 0, draws: 0, losses: 0, ...record })}</Banner>}
        <Answered asked={asked}>{(statistics) => <Figures {...props} statistics={statistics} />}</Answered>
      </div>
      {!!recent?.games && (
        <Loaded load={() => loadGameProfile(game)} quietly>
          {(own) => own && <own.Traits traits={recent.traits} games={recent.games} />}
        </Loaded>
      )}
    </>
  );
}

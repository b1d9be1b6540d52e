import { useState } from "preact/hooks";
import { Choice } from "../ui/Choice";
import { SEATS } from "../ui/seats";
import type { TournamentTable } from "../wire.gen";
import { Ask } from "./acting";
import type { Feed } from "./feed";
import { placeAt } from "./reading";
import { t } from "./text";
import { type Names, placesText } from "./words";

/** The results of a game for two, by who wins. */
const DUELS = [
  [1, 2],
  [1, 1],
  [2, 1],
];

interface Props {
  feed: Feed;
  table: TournamentTable;
  names: Names;
  onClose: () => void;
}

export function Correct({ feed, table, names, onClose }: Props) {
  const { id, round, number, players, status } = table;
  const [places, setPlaces] = useState(players.map((_, seat) => (table.places ? placeAt(table.places, seat) : 0)));
  const work = () => feed.post(["tables", id, "result"], { places });
  return (
    <Ask action={t("correct")} whyNot={places.includes(0) && t("correct.choose")} work={work} onClose={onClose}>
      <div class="stack correction">
        {players.length === 2 ? (
          <Choice
            legend={t("roundAndTable", { round, number })}
            value={String(places)}
            options={DUELS.map((duel) => ({ value: String(duel), label: placesText(duel, players.map(names)) }))}
            onChange={(duel) => setPlaces(duel.split(",").map(Number))}
          />
        ) : (
          <>
            <p>{t("correct.places", { round, number })}</p>
            {players.map((player, seat) => (
              <Choice
                key={seat}
                legend={player ? names(player) : `${names(player)} ${SEATS[seat]}`}
                value={places[seat] ?? 0}
                options={players.map((_, index) => ({ value: index + 1, label: index + 1 }))}
                onChange={(place) => setPlaces(places.with(seat, place))}
              />
            ))}
          </>
        )}
      </div>
      {status === "playing" && <p>{t("correct.inPlay")}</p>}
      <p class="hint">{t("correct.text")}</p>
    </Ask>
  );
}

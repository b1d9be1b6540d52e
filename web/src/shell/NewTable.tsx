import { useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import type { Cover, Game } from "../games/types";
import { becomePlayer, me } from "../net/player";
import { tryTo } from "../net/problems";
import { openTable } from "../net/tables";
import { playerName } from "../net/tickets";
import { route } from "../router";
import { stored } from "../storage";
import { type Character, leastMet, noteMet } from "../table/lobby/cast";
import { NameField } from "../table/NameField";
import { VoiceField } from "../table/VoiceLink";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { isPerson, joinsOf, type Plan, seatingOf, seatsOf, settingsOf } from "./plan";
import { SeatsForm } from "./SeatsForm";
import { ClubForm, SettingsForm } from "./SettingsForm";
import { t } from "./text";

/** By game, so that the next table starts out like the last. */
const lastPlans = stored<Record<string, Plan>>("plans", {});

/** By seat. The first seat is seldom a bot's, so it gets the character that was met last. */
function freshCast(): Character[] {
  const cast = leastMet();
  return [...cast.slice(-1), ...cast.slice(0, -1)];
}

function Form({ name, cover, game }: { name: string; cover: Cover; game: Game }) {
  const [plan, setPlan] = useState<Plan>(() => {
    const last = lastPlans.value[name] ?? {
      others: Array(cover.players.usual - 1).fill("novice"),
      options: game.options?.initial ?? {},
      settings: { draw_lots: true },
    };
    return route.value[2] === "rated" ? { ...last, settings: { ...last.settings, rated: true } } : last;
  });
  const [cast, setCast] = useState(freshCast);
  // Not part of the plan: the next table may be for other people.
  const [voice, setVoice] = useState("");
  const [areOptionsValid, setOptionsValid] = useState(true);
  const [isBusy, setBusy] = useState(false);
  const change = (part: Partial<Plan>) => setPlan((plan) => ({ ...plan, ...part }));
  const swapIn = (index: number, character: Character) =>
    setCast(cast.with(cast.indexOf(character), cast[index] ?? character).with(index, character));
  const { options, settings } = plan;
  const seats = seatsOf(plan, cast);
  const hasFriends = seats.some(({ kind }) => kind === "human");
  const lacksName = hasFriends && !plan.first && !playerName.value.trim();
  const needsPlayer = !!settings.rated && !me.value;
  const conflict =
    !!settings.rated &&
    ((seats.some(({ kind }) => kind === "here") && t("rated.oneDevice")) ||
      (!seats.some(isPerson) && t("rated.nobody")) ||
      game.options?.whyNotRated?.(options));
  const whyNot =
    (!areOptionsValid && t("fixOptions")) ||
    conflict ||
    (lacksName && t("nameNeeded")) ||
    (needsPlayer && !playerName.value.trim() && t("rated.nameNeeded"));

  async function start(event: Event) {
    event.preventDefault();
    setBusy(true);
    const table = {
      game: name,
      ...seatingOf(seats),
      options,
      settings: settingsOf(plan),
      voice_url: hasFriends ? voice : null,
    };
    const signingIn = needsPlayer ? becomePlayer(playerName.value.trim()) : Promise.resolve();
    if (await tryTo(signingIn.then(() => openTable(table, joinsOf(seats))))) {
      // Each table is listed by a choice of its own.
      lastPlans.value = { ...lastPlans.value, [name]: { ...plan, settings: { ...settings, listed: false } } };
      noteMet(table.characters?.flatMap((character) => character ?? []) ?? []);
    }
    setBusy(false);
  }

  return (
    <form class="box new-table" onSubmit={start}>
      <div class="new-fields">
        <Banner cover={cover} />
        <div class="box-body">
          {game.options && (
            <game.options.Form
              options={options}
              players={seats.length}
              onChange={(options, isValid = true) => {
                change({ options });
                setOptionsValid(isValid);
              }}
            />
          )}
          <SeatsForm cover={cover} plan={plan} seats={seats} onChange={change} onCast={swapIn} />
          {hasFriends && <VoiceField value={voice} onChange={setVoice} />}
          <ClubForm settings={settings} conflict={conflict} onChange={(settings) => change({ settings })} />
          {needsPlayer && plan.first && <NameField />}
          <SettingsForm
            cover={cover}
            hasFriends={seats.filter(isPerson).length > 1}
            settings={settings}
            onChange={(settings) => change({ settings })}
          />
        </div>
      </div>
      <div class="new-start">
        <Button kind="primary" type="submit" disabled={isBusy} whyNot={whyNot}>
          {t(hasFriends ? "createAndInvite" : "start")}
        </Button>
      </div>
    </form>
  );
}

export function NewTable({ name, cover }: { name: string; cover: Cover }) {
  return (
    <Page title={t("newTable")}>
      <Loaded load={() => loadGame(name)}>{(game) => <Form name={name} cover={cover} game={game} />}</Loaded>
    </Page>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { tryTo } from "../../net/problems";
import { playerPortrait } from "../../net/tickets";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Glyph } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { Sheet } from "../../ui/Sheet";
import type { SeatInfo } from "../../wire.gen";
import { giveUpSeat } from "../leaving";
import { PlayerPageButton } from "../PlayerPageButton";
import { presenceOf, presenceText, shownName } from "../players";
import { SeatRatingMark, useRatings } from "../ratings/seats";
import { ownSeat } from "../rules";
import { canManage, SeatControls } from "../SeatControls";
import { hostingToken, request, type Session } from "../session";
import { MuteButton } from "../talk/mute";
import { t as tableText } from "../text";
import { characterIn, mannerOf } from "./cast";
import { type Portrait as Picked, PortraitPicker } from "./pickers";
import { seatRange } from "./range";
import { t } from "./text";

/** For a seat that is played on this device. `own` is that seat's session. */
function OwnSeat({ own, isOwner, onClose }: { own: Session; isOwner: boolean; onClose: () => void }) {
  const [asked, setAsked] = useState<Picked>();
  const seat = ownSeat(own.state);
  if (!seat) return null;
  async function pick(portrait: Picked) {
    setAsked(portrait);
    if ((await request(own, "portrait", own.ticket.token, { portrait })) && isOwner) playerPortrait.value = portrait;
    setAsked(undefined);
  }
  const buttons = (
    <>
      <Button onClick={() => tryTo(giveUpSeat(own).then(onClose))}>
        {isOwner ? tableText("leaveLobby") : t("removeCompanion")}
      </Button>
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
    </>
  );
  return (
    <Sheet title={seat.name ?? ""} onClose={onClose} footer={buttons}>
      <PortraitPicker
        value={asked ?? (seat.portrait as Picked)}
        colour={seat.colour ?? 0}
        others={own.state.table.seats.filter((other) => other !== seat)}
        onChange={pick}
      />
    </Sheet>
  );
}

interface TileProps {
  isEmpty?: boolean;
  onClick?: () => void;
  children: ComponentChildren;
}

function Tile({ isEmpty, onClick, children }: TileProps) {
  const look = classes("lobby-seat", isEmpty && "lobby-seat-empty");
  return (
    <li>
      {onClick ? (
        <button type="button" class={look} onClick={onClick}>
          {children}
        </button>
      ) : (
        <div class={look}>{children}</div>
      )}
    </li>
  );
}

/** Who has a seat. Seats move up when one is taken away, so an open sheet goes by this and not by a letter. */
const keyOf = ({ name, seat }: SeatInfo) => (name ? `name ${name}` : seat);

/** `here` has a session for each seat that is played on this device, its owner's first. */
export function Seats({ session, here }: { session: Session; here: readonly Session[] }) {
  const { table } = session.state;
  const [openedKey, setOpened] = useState<string>();
  const close = () => setOpened(undefined);
  const sessionAt = (seat: SeatInfo) => here.find(({ state }) => ownSeat(state)?.name === seat.name);
  const ratingOf = useRatings(table);
  const count = table.seats.length;
  const token = hostingToken(session);

  function sheetFor(seat: SeatInfo) {
    const [own, character] = [sessionAt(seat), characterIn(seat)];
    if (own) return <OwnSeat own={own} isOwner={own === here[0]} onClose={close} />;
    if (canManage(session, seat)) return <SeatControls session={session} seat={seat} onClose={close} />;
    return (
      seat.name && (
        <Sheet title={seat.name} onClose={close}>
          <div class="stack">
            <p class="lobby-manner">
              <Portrait seat={seat.seat} />
              <span>{character ? mannerOf(character) : presenceText(seat)}</span>
              <MuteButton table={table} name={seat.name} />
            </p>
            <PlayerPageButton seat={seat} game={table.game} />
          </div>
        </Sheet>
      )
    );
  }

  function noteOn(seat: SeatInfo) {
    if (sessionAt(seat) && seat.kind !== "invited") return tableText(here.length > 1 ? "onThisDevice" : "you");
    return seat.kind === "open" && token ? t("addBot") : presenceText(seat);
  }

  const opened = table.seats.find((seat) => keyOf(seat) === openedKey);
  // Or the sheet would come back by itself if that seat did.
  useLayoutEffect(() => {
    if (!opened) close();
  }, [opened]);
  return (
    <div>
      <ul class="lobby-seats" aria-label={tableText("seats")}>
        {table.seats.map((seat) => (
          <Tile
            key={keyOf(seat)}
            isEmpty={!seat.name}
            onClick={seat.name || canManage(session, seat) ? () => setOpened(keyOf(seat)) : undefined}
          >
            {seat.name && (sessionAt(seat) || canManage(session, seat)) && (
              <span class="lobby-seat-more">
                <Glyph name="down" />
                <span class="sr-only">{tableText("manage")} </span>
              </span>
            )}
            {seat.name ? <Portrait seat={seat.seat} /> : <span class="lobby-seat-ring" />}
            <bdi translate={!seat.name}>{shownName(seat)}</bdi>
            <small data-presence={presenceOf(seat)}>
              <SeatRatingMark of={ratingOf(seat.seat)} />
              {noteOn(seat)}
            </small>
          </Tile>
        ))}
        {token && count < seatRange(table).max && (
          <Tile isEmpty onClick={() => request(session, "seats", token, { count: count + 1 })}>
            <span class="lobby-seat-ring">
              <Glyph name="plus" />
            </span>
            <b>{t("addSeat")}</b>
          </Tile>
        )}
      </ul>
      {opened && sheetFor(opened)}
    </div>
  );
}

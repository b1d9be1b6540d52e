import { useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { type Seat, seatIndex } from "../../ui/seats";
import type { Card, DragonheartEvent, HeartSecrets, HeartView } from "../../wire.gen";
import { useFreshEvents } from "../events";
import type { BoardProps } from "../types";
import { CardBack, CardFace } from "./CardFace";
import { kindOf, withIds } from "./cards";
import { actOut } from "./flights";
import { type Preview, previewOf } from "./moves";
import { Prompt } from "./Prompt";
import { SeatPlate } from "./SeatPlate";
import { type Place, Spaces } from "./Spaces";
import { type Selection, useSelection } from "./selection";
import { DeckSheet, SpaceSheet } from "./sheets";
import { t } from "./text";
import { cardName } from "./words";
import "./board.css";

export type HeartProps = BoardProps<HeartView, DragonheartEvent, HeartSecrets>;

interface HandProps {
  cards: readonly Card[];
  /** How many lie face down, for a spectator. */
  hidden: number;
  selection: Selection;
  isPlayable: boolean;
}

function Hand({ cards, hidden, selection, isPlayable }: HandProps) {
  const chosenKind = selection.cards[0] && kindOf(selection.cards[0]);
  return (
    <fieldset
      class="heart-hand"
      data-spot="hand"
      data-prompt
      tabIndex={-1}
      aria-label={hidden ? t("inHand", { count: hidden }) : t("hand")}
    >
      {withIds(cards).map(({ card, id }) => (
        <button
          key={id}
          type="button"
          class={classes("heart-held", chosenKind && chosenKind !== kindOf(card) && "heart-other-kind")}
          data-spot={`hand-${kindOf(card)}`}
          data-card={card}
          aria-pressed={selection.ids.includes(id)}
          disabled={!isPlayable}
          onClick={() => selection.toggle(id, card)}
          onKeyDown={({ key }) => key === "Escape" && selection.clear()}
        >
          <span class="sr-only">{cardName(card)}</span>
          <CardFace card={card} name={t(`kind.${kindOf(card)}`)} />
        </button>
      ))}
      {Array.from({ length: hidden }, (_, index) => (
        <CardBack key={index} />
      ))}
    </fieldset>
  );
}

/** Where a suggestion names one of two piles, only that one is lit. */
function narrowed(preview: Preview | null, suggestion?: string | null): Preview | null {
  const outcome = preview?.outcomes.find(({ move }) => move === suggestion);
  return preview && outcome ? { ...preview, outcomes: [outcome] } : preview;
}

export function Board(props: HeartProps) {
  const { view, events, players, seat, secrets, play, result, suggestion } = props;
  const memoryAids = props.memoryAids || result !== null;
  const near = seat ?? "A";
  const [mover] = view.to_act;
  const handOf = (of: Seat) => secrets?.hands[seatIndex(of)] ?? (of === seat ? view.hand : undefined);
  const hand = handOf(near);
  // In a replay the suggestion may be for the far seat.
  const chooser = !play && mover ? mover : near;
  const selection = useSelection(view, result ? [] : (handOf(chooser) ?? []), suggestion);
  const preview = previewOf(view, chooser, selection.cards);
  const [open, setOpen] = useState<{ place: Place } | { deck: Seat } | null>(null);
  const [isBusy, setBusy] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const last = events.findLast((event) => event.type === "played");
  useFreshEvents(events, (fresh) => root.current && actOut(fresh, root.current, near, memoryAids));

  async function confirm(move: string) {
    if (isBusy) return;
    setBusy(true);
    if (await play?.(move)) selection.clear();
    setBusy(false);
  }

  return (
    <div ref={root} class="heart">
      <Hand
        cards={hand ?? []}
        hidden={hand ? 0 : (view.seats[seatIndex(near)]?.hand_size ?? 0)}
        selection={chooser === near ? selection : { ...selection, ids: [], cards: [] }}
        isPlayable={!!play && !props.waiting}
      />
      <Prompt board={props} preview={preview} isBusy={isBusy} onPlay={confirm} />
      <Spaces
        view={view}
        players={players}
        memoryAids={memoryAids}
        preview={narrowed(preview, suggestion)}
        lastPlay={last?.cards[0] && { seat: last.seat, kind: kindOf(last.cards[0]) }}
        onOpen={(place) => setOpen({ place })}
      />
      {players.map((player) => (
        <SeatPlate
          key={player.seat}
          view={view}
          player={player}
          side={player.seat === near ? "near" : "far"}
          isToMove={!result && player.seat === mover}
          showsScore={memoryAids}
          hand={handOf(player.seat)}
          onOpenDeck={() => setOpen({ deck: player.seat })}
        />
      ))}
      {open && "place" in open && <SpaceSheet place={open.place} board={props} onClose={() => setOpen(null)} />}
      {open && "deck" in open && <DeckSheet seat={open.deck} board={props} onClose={() => setOpen(null)} />}
    </div>
  );
}

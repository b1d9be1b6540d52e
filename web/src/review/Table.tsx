import { useMemo, useRef } from "preact/hooks";
import type { BoardProps } from "../games/types";
import { BoardFrame } from "../ui/BoardFrame";
import { Spinner } from "../ui/Loaded";
import type { Reading } from "./reading";

type Playable = Partial<Pick<BoardProps<unknown, unknown, unknown>, "legalMoves" | "play" | "suggestion">>;

/** The game's own board: after the move, or before it while another is tried in its place. */
export function Table({ reading, legalMoves = [], ...rest }: Playable & { reading: Reading }) {
  const { subject, seating, replay, preview, onBoard: move } = reading;
  const frame = replay?.frames[move];
  const events = useMemo(() => replay?.frames.slice(0, move + 1).flatMap(({ events }) => events) ?? [], [replay, move]);
  const last = useRef({ move, leaps: 0 });
  last.current = { move, leaps: last.current.leaps + Number(move > last.current.move + 1) };
  if (!replay || !frame)
    return (
      <BoardFrame>
        <Spinner />
      </BoardFrame>
    );
  return (
    <BoardFrame>
      <subject.game.Board
        // A fresh board acts nothing out: neither the moves that were leapt over, nor another viewer's history.
        key={`${seating.seat} ${!frame.secrets} ${!rest.play} ${last.current.leaps}`}
        {...seating}
        suggestion={preview}
        {...rest}
        view={frame.view}
        secrets={frame.secrets}
        events={events}
        legalMoves={legalMoves}
        result={move === replay.frames.length - 1 ? replay.result : null}
        memoryAids
      />
    </BoardFrame>
  );
}

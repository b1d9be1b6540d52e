import { useMemo } from "preact/hooks";
import type { BoardProps, Company, Game } from "../games/types";
import { BoardFrame } from "../ui/BoardFrame";
import { Spinner } from "../ui/Loaded";
import type { Replay } from "../wire.gen";

interface TableProps
  extends Partial<Pick<BoardProps<unknown, unknown, unknown>, "legalMoves" | "play" | "suggestion">> {
  game: Game;
  company: Company;
  replay: Replay | undefined;
  move: number;
}

/** The game's own board, at one frame of a replay. */
export function Table({ game, company, replay, move, legalMoves = [], ...rest }: TableProps) {
  const frame = replay?.frames[move];
  const events = useMemo(() => replay?.frames.slice(0, move + 1).flatMap(({ events }) => events) ?? [], [replay, move]);
  if (!replay || !frame)
    return (
      <BoardFrame>
        <Spinner />
      </BoardFrame>
    );
  return (
    <BoardFrame>
      <game.Board
        // Another viewer has another history, which must not be acted out as news.
        key={`${company.seat} ${!frame.secrets}`}
        {...company}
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

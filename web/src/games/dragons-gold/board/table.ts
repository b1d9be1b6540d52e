import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { type Seat, seatIndex } from "../../../ui/seats";
import type { DragonsGoldEvent, GoldSecrets, GoldView, Tokens } from "../../../wire.gen";
import type { BoardProps } from "../../types";
import type { Aim } from "../hunt/aim";

export type GoldBoardProps = BoardProps<GoldView, DragonsGoldEvent, GoldSecrets>;

/** What every part of the board can reach. */
export interface Table extends GoldBoardProps {
  nameOf(seat: Seat): string;
  /** Whether the game is waiting for the viewer, who can answer. */
  isMyMove: boolean;
  can(move: string): boolean;
  /** Sends a move, unless the same one is already on its way. */
  send(move: string): Promise<boolean>;
  aim: Aim;
  showTreasure(): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This belongs inside the board");
  return table;
}

/** A new stage shuts a lair's sheet: a phone may hide the lairs then, and an unseen dialog would block the page. */
export function useLairSheet(): [isOpen: boolean, setOpen: (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => setOpen(false), [useTable().view.stage]);
  return [isOpen, setOpen];
}

/** What is behind a screen as far as the viewer may be told, or null if they must remember for themselves. */
export function knownScreen(table: Table, seat: Seat): { tokens: Tokens; gains: number; losses: number } | null {
  const { view, secrets, memoryAids } = table;
  const index = seatIndex(seat);
  const exact = (secrets?.seats[index] ?? view.sheets?.[index] ?? (seat === table.seat ? view.own : null))?.screen;
  if (exact) return { tokens: exact, gains: 0, losses: 0 };
  const remembered = view.seats[index];
  if (!memoryAids || !remembered) return null;
  return { tokens: remembered.seen, gains: remembered.unseen_gains, losses: remembered.unseen_losses };
}

export const SEATS = ["A", "B", "C", "D", "E", "F"] as const;
export type Seat = (typeof SEATS)[number];

export const seatIndex = (seat: Seat) => SEATS.indexOf(seat);

export const nameOf = (players: readonly { name: string }[], seat: Seat) => players[seatIndex(seat)]?.name ?? seat;

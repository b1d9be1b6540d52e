// What a game's folder gives the shell: `cover/index.tsx`, loaded at once, and `game.tsx`, loaded when needed.
import type { ComponentChildren, ComponentType } from "preact";
import type { Seat } from "../ui/seats";
import type { Sound } from "../ui/sound";
import type { Clock } from "../ui/Timer";

export interface Player {
  seat: Seat;
  /** Ready to show, a bot's too. */
  name: string;
  /** A bot's level, ready to show beside its name. */
  level?: string;
  isBot: boolean;
  isAway: boolean;
}

export interface Result {
  scores: readonly number[];
  winners: readonly Seat[];
}

/** Who is at the table, and who is looking. */
export interface Seating {
  /** In seat order. */
  players: readonly Player[];
  /** Null for a spectator. */
  seat: Seat | null;
  /** False where words must tell no more than the real table would show. */
  memoryAids?: boolean;
}

/** Something that was said at the table. */
export interface Remark {
  id: number;
  seat: Seat;
  /** In the reader's language, unless it was typed. */
  words: string;
  /** The quick phrase's code, or null for typed words. */
  phrase: string | null;
}

/** Several seats that play on this one device. Everyone there can see the board, so it is drawn as a spectator's. */
export interface SharedDevice<View> {
  seats: readonly Seat[];
  /** It holds the seat's secrets: draw it only while the others aren't looking. */
  viewOf(seat: Seat): View;
  /** These can tell of secrets too. */
  legalMovesOf(seat: Seat): readonly string[];
  playAs(seat: Seat, move: string): Promise<boolean>;
  sayAs(seat: Seat, phrase: string): void;
}

export interface BoardProps<View, Event, Secrets> extends Seating {
  view: View;
  /** All that this viewer has seen, oldest first. `useFreshEvents` picks out what to animate. */
  events: readonly Event[];
  legalMoves: readonly string[];
  /** Null until the viewer has seen the score counted. Until then, a board whose game is over gives away no score. */
  result: Result | null;
  memoryAids: boolean;
  /** Resolves to whether the move was made; the shell shows a refusal. Absent when the board is only to be read. */
  play?: (move: string) => Promise<boolean>;
  /** Says that a move is held up on its way. Show it in the prompt's place, and lock the hand: `legalMoves` is empty. */
  waiting?: string | null;
  say?: (phrase: string) => void;
  /** What was said in the last few seconds, oldest first. */
  heard?: readonly Remark[];
  /** Every quick phrase of this phase, oldest first. */
  said?: readonly Remark[];
  /** Watched from across a room, by people who can't touch it. */
  isBigScreen?: boolean;
  device?: SharedDevice<View>;
  /** The timer of a timed phase. The shell shows the turn clock itself. */
  clock?: Clock | null;
  /** A move that a hint or a review points at. */
  suggestion?: string | null;
  /** Everything face up, in a replay. */
  secrets?: Secrets | null;
}

/** What the shell does about one event. It reacts to nothing else, so a change without an event passes unnoticed. */
export interface Narration {
  /** The line in the log. */
  text?: string;
  /** What a screen reader hears, if not `text`; null for nothing. */
  spoken?: string | null;
  /** Whose badge leads the line. */
  seat?: Seat;
  sound?: Sound;
  /** A turn's first line, or a great moment. */
  weight?: "turn" | "major";
}

export type Options = Record<string, unknown>;

export interface OptionsProps {
  options: Options;
  players: number;
  /** `isValid: false` holds back the button that makes the table. */
  onChange: (options: Options, isValid?: boolean) => void;
}

/** One source of points. The ending counts them in order, and passes over one that nobody has anything of. */
export interface ScoreRow {
  name: string;
  /** Its picture, 1em square. */
  mark: ComponentChildren;
  /** In seat order. A seat's points over all rows add up to its score. */
  points: readonly number[];
  /** How many of the thing each seat has, where that isn't its points. */
  held?: readonly number[];
  /** What the ending says as it counts this. */
  call(players: readonly Player[]): string;
  /** Whether the seats vie for it. It is given more time, and whoever scores is crowned. */
  isContest?: boolean;
}

export interface EndingSceneProps<View> {
  view: View;
  /** How many of the score's rows have been counted. */
  counted: number;
  /** So far, in seat order. */
  totals: readonly number[];
  /** Null until the count is over. */
  winners: readonly Seat[] | null;
}

export interface GuideStep<View> {
  text: () => ComponentChildren;
  /** Lights up the elements whose `data-spot` has one of these words. */
  spots?: readonly string[];
  /** Played in order, at a pace that can be followed, as the step begins. */
  moves?: readonly (readonly [Seat, string | ((view: View) => string)])[];
  /** The step waits for a move of the learner's that passes this, and holds back any other. Without it, for "Next". */
  expects?: (move: string, view: View) => boolean;
}

export interface Guide<View> {
  /** The deal, and any moves made before the lesson starts. */
  record: string;
  /** The learner's. The page plays the others until the last step, and then hands them to bots. */
  seat: Seat;
  /** The other seats' names, in seat order. */
  rivals: () => readonly string[];
  steps: readonly GuideStep<View>[];
  /** What the coach says when a timed phase has run out. */
  timedOut?(): string;
}

export interface Game<View = unknown, Event = unknown, Secrets = unknown> {
  /**
   * Fills its parent, which is the size container `board`. Its sizes are in pixels, because the frame zooms it.
   * Its element with `data-prompt` and `tabIndex={-1}` takes the focus when the control that had it goes away.
   */
  Board: ComponentType<BoardProps<View, Event, Secrets>>;
  tell(event: Event, seating: Seating): Narration | null;
  /** Where the log starts when memory aids are off. */
  lastRoundStart(events: readonly Event[], seating: Seating): number;
  /** A move's notation in the reader's words, for hints and reviews. */
  describeMove(move: string, seating: Seating): string;
  scoreRows(view: View): readonly ScoreRow[];
  ending: {
    /** What hides each seat's holdings, in `var(--seat)`. They are lifted one by one before the count. */
    cover?: { Art: ComponentType; call(name: string): string };
    /** A picture of the count. It fills the room that the score sheet leaves, and is decoration. */
    Scene?: ComponentType<EndingSceneProps<View>>;
  };
  /** A line under the winner's name, such as how a tie was broken. */
  verdict?(view: View, seating: Seating): string | null;
  /** Headings start at `h3`. */
  Rules: ComponentType;
  guide: Guide<View>;
  options?: {
    initial: Options;
    Form: ComponentType<OptionsProps>;
    /** A few words for each choice, for the lobby. */
    summary(options: Options): readonly string[];
    /** Why a game with these options can't be rated, if it can't. */
    whyNotRated?(options: Options): string | undefined;
  };
  phrase?(code: string): string;
  /** Served at `#/GAME/NAME`, under the title that the cover gives. */
  pages?: Record<string, ComponentType>;
}

export interface TraitsProps {
  /** The sums that the game's Python gives for each seat, added up over a player's latest `games`. */
  traits: Readonly<Record<string, number>>;
  games: number;
}

/** What a game may add to a player's page: `profile/index.tsx`, loaded when needed. */
export interface GameProfile {
  /** A panel on what kind of player they are. Headings start at `h2`. */
  Traits: ComponentType<TraitsProps>;
}

export interface Cover {
  /** Its place on the home page. */
  order: number;
  players: { min: number; max: number; usual: number };
  /** The words for the length of its timed phases, if it has any. A table can then choose that length. */
  timer?: { title(): string; summary(time: string): string; changed(time: string): string };
  icon: string;
  designer: string;
  /** Says which components are the project's own, for the credits. */
  houseParts?(): string;
  title(): string;
  blurb(): string;
  minutes: number;
  Art: ComponentType;
  /** The titles of the game's `pages`. */
  pages?: Record<string, () => string>;
}

import flame from "icon:flame";
import type { GameReview, StoryProps } from "../../../review/games";
import { Portrait } from "../../../ui/Portrait";
import { nameOf, type Seat } from "../../../ui/seats";
import type { Token as Kind, Ledger, Majority, Review } from "../../../wire.gen";
import type { Seating } from "../../types";
import { Heap, Token } from "../art/Token";
import { namesOf, tokenName } from "../words";
import { DealFigures, dealAt } from "./Deal";
import { explain, tellsAgainst } from "./facts";
import { LootCard, LootTotals } from "./Loot";
import { t } from "./text";
import "./ledger.css";

type Dealing = Ledger["dealings"][number] & { isTokenUnseen?: boolean };

const ledgerOf = (review: Review) => review.story as Ledger;

function tell(dealing: Dealing, { players }: Seating) {
  const who = (seat: Seat) => <bdi>{nameOf(players, seat)}</bdi>;
  const one = (token: Kind) => (dealing.isTokenUnseen ? t("aToken") : <Heap tokens={{ [token]: 1 }} />);
  const name = who(dealing.seat);
  switch (dealing.type) {
    case "theft":
      return t.rich("theft", { name, victim: who(dealing.victim), tokens: one(dealing.token) });
    case "trade": {
      const [give, want] = [dealing.give, dealing.want].map((tokens, side) => <Heap key={side} tokens={tokens} />);
      return t.rich("trade", { name, taker: who(dealing.taker), give, want });
    }
    case "pocketing": {
      const { lair, token, caught_by: crier } = dealing;
      return t.rich(crier ? "pocketing.caught" : "pocketing", {
        name,
        lair,
        tokens: one(token),
        crier: crier && who(crier),
      });
    }
    case "false_cry":
      return t.rich("falseCry", { name, tokens: one(dealing.token) });
  }
}

function CloseMajority({ majority, seating }: { majority: Majority; seating: Seating }) {
  const { gem, counts, leaders, chasers, would_win: wouldWin } = majority;
  const names = { leaders: namesOf(seating, leaders), chasers: namesOf(seating, chasers) };
  return (
    <div class="review-item">
      <span class="review-item-head review-majority">
        <Token kind={gem} />
        <b>{tokenName(gem)}</b>
        {seating.players.map(
          ({ seat, name }, index) =>
            [...leaders, ...chasers].includes(seat) && (
              <span key={seat}>
                <Portrait seat={seat} label={name} /> {counts[index]}
              </span>
            ),
        )}
      </span>
      <span>{t(leaders.length > 1 ? "majority.tied" : "majority.won", names)}</span>
      {wouldWin.map((seat) => (
        <b key={seat} class="review-decisive">
          {t("majority.game", { name: nameOf(seating.players, seat) })}
        </b>
      ))}
    </div>
  );
}

function Deals({ review, seating, move, onJump }: StoryProps) {
  const deals = review.moves.flatMap(({ number }) => {
    const deal = dealAt(review, number);
    return deal ? [{ number, deal }] : [];
  });
  if (deals.length === 0) return null;
  const cards = (some: typeof deals) =>
    some.map(({ number, deal }) => (
      <button
        key={number}
        type="button"
        class="review-item"
        aria-current={number === move || undefined}
        onClick={() => onJump(number)}
      >
        <span class="review-item-head">
          <b>{t("deal")}</b>
          <span class="hint">{t("move", { move: number })}</span>
        </span>
        <DealFigures deal={deal} seating={seating} />
      </button>
    ));
  const improvable = deals.filter(({ deal }) => deal.better);
  return (
    <section class="review-section">
      <h2>{t("deals")}</h2>
      <p class="hint">{t("deals.about")}</p>
      {improvable.length > 0 && (
        <details class="more review-list">
          <summary>{t("deals.better", { count: improvable.length })}</summary>
          {cards(improvable)}
        </details>
      )}
      <details class="more review-list">
        <summary>{t("deals.each")}</summary>
        {cards(deals)}
      </details>
    </section>
  );
}

function Story(props: StoryProps) {
  const { review, seating, onJump } = props;
  const { loots, majorities, dealings } = ledgerOf(review);
  const burnt = loots.filter((loot) => loot.burnt);
  const cards = (some: typeof loots) => some.map((loot, index) => <LootCard key={index} loot={loot} {...props} />);
  return (
    <>
      {loots.length > 0 && (
        <section class="review-section">
          <h2>{t("loots")}</h2>
          <p class="hint">{t("loots.about")}</p>
          <LootTotals loots={loots} seating={seating} />
          <details class="more review-list">
            <summary>{t("loots.each")}</summary>
            {cards(loots)}
          </details>
        </section>
      )}
      <Deals {...props} />
      {majorities.length > 0 && (
        <section class="review-section">
          <h2>{t("majorities")}</h2>
          {majorities.map((majority) => (
            <CloseMajority key={majority.gem} majority={majority} seating={seating} />
          ))}
        </section>
      )}
      {burnt.length > 0 && (
        <section class="review-section">
          <h2>{t("burnt")}</h2>
          <p class="hint">{t("burnt.about")}</p>
          {cards(burnt)}
        </section>
      )}
      {dealings.length > 0 && (
        <section class="review-section review-dealings">
          <h2>{t("dealings")}</h2>
          {dealings.map((dealing) => (
            <button key={dealing.move} type="button" class="review-item" onClick={() => onJump(dealing.move)}>
              <span class="review-number">{dealing.move}</span>
              <span>{tell(dealing, seating)}</span>
            </button>
          ))}
        </section>
      )}
    </>
  );
}

/** A secret dealing, a deal, and the fate of the loot from its kill until the game moves on. */
function Note(props: StoryProps) {
  const { review, seating, move } = props;
  const { loots, dealings } = ledgerOf(review);
  const dealing = dealings.find((one) => one.move === move);
  const deal = dealAt(review, move);
  const loot = loots.findLast((one) => one.move <= move);
  const isPast = (since: number) =>
    review.moves.length < move ||
    review.moves.slice(since, move).some((one) => /^(attack|rob|spare|offer|done)/.test(one.move));
  return (
    <>
      {dealing && <p class="review-note">{tell(dealing, seating)}</p>}
      {deal && (
        <div class="review-item review-deal">
          <span class="hint">{t("deal.chances")}</span>
          <DealFigures deal={deal} seating={seating} />
        </div>
      )}
      {loot && !deal && !isPast(loot.move) && <LootCard loot={loot} {...props} />}
    </>
  );
}

const landmarks = (review: Review) =>
  ledgerOf(review).loots.map(({ move, burnt }) => ({ move, icon: burnt ? flame : undefined }));

function dealingSeenBy(seat: Seat, dealing: Dealing): Dealing[] {
  if (dealing.seat === seat || dealing.type === "trade") return [dealing];
  if (dealing.type === "pocketing") return dealing.caught_by ? [dealing] : [];
  return [{ ...dealing, isTokenUnseen: dealing.type === "false_cry" || dealing.victim !== seat }];
}

function storySeenBy(seat: Seat, review: Review): Ledger {
  const ledger = ledgerOf(review);
  // The screens are shown to everyone only when the game ends.
  const majorities = review.result ? ledger.majorities : [];
  return { ...ledger, majorities, dealings: ledger.dealings.flatMap((dealing) => dealingSeenBy(seat, dealing)) };
}

export default { Story, Note, landmarks, storySeenBy, explain, tellsAgainst } satisfies GameReview;

import eye from "icon:semi-closed-eye";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { classes } from "../../../ui/classes";
import type { MarketView } from "../../../wire.gen";
import { useFreshEvents } from "../../events";
import { Panel } from "../board/Panel";
import { Screen } from "../board/Screen";
import { useTable } from "../board/table";
import { acceptedBy, readOffer, type Terms } from "../notation";
import { t } from "../text";
import { covers, minus } from "../tokens";
import { Composer } from "./Composer";
import { Offers } from "./Offers";
import { NO_TERMS, termsOf } from "./terms";
import "./market.css";

export function Market() {
  const { market } = useTable().view;
  return market && <Trading market={market} />;
}

function Trading({ market }: { market: MarketView }) {
  const { view, seat, play, players, suggestion, events } = useTable();
  const [own, setOwn] = useState(NO_TERMS);
  // These two are a standing offer's number, so that neither outlasts the offer.
  const [lookedAt, setLookedAt] = useState<number | null>(null);
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const [hinted, setHinted] = useState<Terms | null>(null);
  const standing = (wanted: number | null) => {
    const offer = market.offers.find(({ number }) => number === wanted);
    return offer && termsOf(offer, seat);
  };
  const look = (number: number | null) => {
    setLookedAt(number);
    setHinted(null);
  };
  const edit = (terms: Terms) => {
    setOwn(terms);
    look(null);
  };
  useLayoutEffect(() => {
    if (!suggestion) return;
    look(acceptedBy(suggestion));
    if (suggestion.startsWith("offer")) setHinted(readOffer(suggestion));
  }, [suggestion]);
  // Taking an offer ends whatever the player was weighing up against it.
  useFreshEvents(events, (fresh) => {
    if (fresh.some((event) => event.type === "traded" && event.taker === seat)) edit({ ...NO_TERMS, to: own.to });
  });
  // An offer being looked at, or a hint, lies over the player's own terms, and replaces them only once it is changed.
  const terms = standing(lookedAt) ?? hinted ?? own;
  const previewed = standing(pointedAt) ?? terms;
  const screen = view.own?.screen;
  return (
    <>
      <Panel title={t("market")} hint={t("market.hint", { done: market.done.length, seats: players.length })}>
        <Offers
          market={market}
          looked={lookedAt}
          onLook={(number) => look(number === lookedAt ? null : number)}
          onPoint={setPointedAt}
        />
        {play && screen && (
          <Composer terms={terms} screen={screen} onChange={edit}>
            <Leaving />
          </Composer>
        )}
      </Panel>
      <Screen change={screen && covers(screen, previewed.give) ? minus(previewed.want, previewed.give) : {}} />
    </>
  );
}

function Leaving() {
  const { can, send, suggestion } = useTable();
  const [isAsking, setAsking] = useState(false);
  const show = () => {
    setAsking(false);
    send("show");
  };
  return (
    <>
      <Button
        icon={eye}
        label={t("move.show")}
        whyNot={!can("show") && t("whyNot.shown")}
        onClick={() => setAsking(true)}
      />
      <Button
        class={classes(suggestion === "done" && "gold-suggested")}
        glyph={can("done") ? undefined : "check"}
        whyNot={!can("done") && t("whyNot.done")}
        onClick={() => send("done")}
      >
        {t("market.done")}
      </Button>
      {isAsking && (
        <Confirm action={t("move.show")} onConfirm={show} onClose={() => setAsking(false)}>
          {t("market.showExplain")}
        </Confirm>
      )}
    </>
  );
}

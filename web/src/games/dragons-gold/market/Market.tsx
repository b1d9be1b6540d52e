import eye from "icon:semi-closed-eye";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { classes } from "../../../ui/classes";
import type { MarketView, StandingOffer } from "../../../wire.gen";
import { Panel } from "../board/Panel";
import { Screen } from "../board/Screen";
import { useTable } from "../board/table";
import { readOffer, type Terms } from "../notation";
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
  const { view, seat, play, players, suggestion } = useTable();
  const [own, setOwn] = useState(NO_TERMS);
  // An offer being looked at lies over the player's own terms, and replaces them only once it is changed.
  const [copy, setCopy] = useState<{ number: number; terms: Terms } | null>(null);
  const [pointedAt, setPointedAt] = useState<StandingOffer | null>(null);
  const edit = (terms: Terms) => {
    setOwn(terms);
    setCopy(null);
  };
  useEffect(() => {
    if (suggestion?.startsWith("offer")) setCopy({ number: 0, terms: readOffer(suggestion) });
  }, [suggestion]);
  const terms = copy?.terms ?? own;
  const previewed = pointedAt ? termsOf(pointedAt, seat) : terms;
  const screen = view.own?.screen;
  const look = (offer: StandingOffer) =>
    setCopy(copy?.number === offer.number ? null : { number: offer.number, terms: termsOf(offer, seat) });
  return (
    <>
      <Panel title={t("market")} hint={t("market.hint", { done: market.done.length, seats: players.length })}>
        <Offers market={market} looked={copy?.number} onLook={look} onPoint={setPointedAt} />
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

import scales from "icon:scales";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { announce, toast } from "../../../ui/notices";
import { SeatBadge } from "../../../ui/SeatBadge";
import type { Seat } from "../../../ui/seats";
import { Pile, Token } from "../art/Token";
import { t } from "../text";
import { heapOf } from "../tokens";
import { heapText, tokenName } from "../words";
import type { Draft } from "./draft";

/** Where a token can go: a slayer, or a pile, which has no seat. */
export interface Owner {
  name: string;
  seat?: Seat;
}

interface EditorProps {
  draft: Draft;
  owners: readonly Owner[];
  /** What the suggested split is called. */
  suggestion: string;
  /** The button that sends the draft. */
  children: ComponentChildren;
}

export function editingHint(draft: Draft, sort: "seats" | "piles"): string {
  if (draft.shares.length === 2) return t(`draft.flip.${sort}`);
  return t(draft.lifted.length > 0 ? `draft.drop.${sort}` : `draft.lift.${sort}`);
}

/** The shares of a draft, over the loot. Each token stays in its place and wears its owner's mark. */
export function Editor({ draft, owners, suggestion, children }: EditorProps) {
  const mark = (share: number) => {
    const seat = owners[share]?.seat;
    return seat ? <SeatBadge seat={seat} /> : <b class="gold-pile-mark">{share + 1}</b>;
  };
  const give = (share: number, places: readonly number[]) => {
    const owner = owners[share];
    if (!owner) return;
    if (places.length === 0) return toast(t("draft.liftFirst"));
    const tokens = heapOf(draft.loot.filter((_, place) => places.includes(place)));
    announce(t("heap.share", { name: owner.name, tokens: `+${heapText(tokens)}` }));
    draft.give(share, places);
  };
  return (
    <fieldset class="gold-editor" aria-label={t("draft")} data-spot="draft">
      <div class="gold-split-row gold-draft">
        <span class="gold-gutter" />
        <div class="gold-shares">
          {owners.map(({ name, seat }, share) => (
            <button
              key={share}
              type="button"
              class={classes("gold-share", draft.lifted.length > 0 && "gold-target")}
              data-seat={seat}
              data-share={seat ?? share + 1}
              aria-label={t("draft.share", { name, tokens: heapText(draft.shares[share] ?? {}) })}
              onClick={() => give(share, draft.lifted)}
              onDragOver={(event) => event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault();
                const place = event.dataTransfer?.getData("text/place");
                if (place) give(share, [...draft.lifted, Number(place)]);
              }}
            >
              <span class="gold-share-mark">{mark(share)}</span>
              <Pile tokens={draft.shares[share] ?? {}} />
            </button>
          ))}
        </div>
        {children}
      </div>
      <div class="gold-loot-row">
        <div class="gold-loot" data-spot="loot">
          {draft.loot.map((kind, place) => {
            const share = draft.split[place] ?? 0;
            return (
              <button
                key={place}
                type="button"
                class="gold-piece"
                data-seat={owners[share]?.seat}
                data-kind={kind}
                draggable
                aria-label={t("draft.token", { token: tokenName(kind), name: owners[share]?.name })}
                aria-pressed={owners.length > 2 ? draft.lifted.includes(place) : undefined}
                aria-keyshortcuts={owners.map((_, index) => index + 1).join(" ")}
                onClick={() => draft.lift(place)}
                onKeyDown={({ key }) => give(Number(key) - 1, [place])}
                onDragStart={(event) => event.dataTransfer?.setData("text/place", String(place))}
              >
                <Token kind={kind} />
                {mark(share)}
              </button>
            );
          })}
        </div>
        <div class="gold-draft-tools">
          <Button icon={scales} aria-pressed={draft.source === "suggestion"} onClick={() => draft.look("suggestion")}>
            {suggestion}
          </Button>
          <Button glyph="undo" whyNot={!draft.canReturn && t("whyNot.return")} onClick={draft.goBack}>
            {t("draft.return")}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}

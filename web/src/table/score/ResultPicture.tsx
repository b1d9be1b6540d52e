import { useEffect, useRef, useState } from "preact/hooks";
import { COVERS } from "../../games/registry";
import type { Result } from "../../games/types";
import { Button, LinkButton } from "../../ui/Button";
import { useFaces } from "../../ui/faces";
import { Glyph } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { seatIndex } from "../../ui/seats";
import { forfeited } from "../outcome";
import { type Session, titleOf } from "../session";
import { ranked } from "./count";
import { drawPicture, type Subject } from "./picture";
import { t } from "./text";

interface Picture {
  file: File;
  url: string;
}

/** It is drawn ahead of the tap, because a browser opens its share sheet only straight after one. */
function usePicture(subject: Subject, name: string): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    const made = drawPicture(subject).then((blob) => {
      const file = new File([blob], name, { type: blob.type });
      const url = URL.createObjectURL(file);
      setPicture({ file, url });
      return url;
    });
    return () => void made.then(URL.revokeObjectURL);
  }, [JSON.stringify(subject)]);
  return picture;
}

function PictureSheet({
  picture: { file, url },
  words,
  onClose,
}: {
  picture: Picture;
  words: string;
  onClose(): void;
}) {
  const [hasFailed, setFailed] = useState(false);
  const canShare = navigator.canShare?.({ files: [file] });
  const share = () => navigator.share({ files: [file] }).catch(({ name }) => setFailed(name !== "AbortError"));
  const footer = (
    <>
      {canShare && (
        <Button kind="primary" glyph="share" onClick={share}>
          {t("picture.share")}
        </Button>
      )}
      <LinkButton kind={canShare ? "plain" : "primary"} glyph="download" href={url} download={file.name}>
        {t("picture.save")}
      </LinkButton>
    </>
  );
  return (
    <Sheet title={t("picture")} class="result-picture-sheet" footer={footer} onClose={onClose}>
      {hasFailed && (
        <p class="problem" role="alert">
          {t("picture.failed")}
        </p>
      )}
      <img src={url} alt={words} />
    </Sheet>
  );
}

interface ResultPictureProps {
  session: Session;
  result: Result;
  headline: string;
  verdict: string;
}

/** A small copy of the picture of the result, which opens it for sharing. */
export function ResultPicture({
  session: { seating, state },
  result: { scores, winners },
  ...words
}: ResultPictureProps) {
  const { table } = state;
  const faces = useFaces();
  const [isOpen, setOpen] = useState(false);
  const people = ranked(seating.players, scores, winners, forfeited(table)).flatMap(({ seat, name }) => {
    const face = faces[seatIndex(seat)];
    return face ? { name, face, score: scores[seatIndex(seat)] ?? 0, isWinner: winners.includes(seat) } : [];
  });
  const subject = { ...words, people, title: titleOf(table), icon: COVERS.get(table.game)?.icon ?? "" };
  const picture = usePicture(subject, `${table.game}-result.png`);
  const button = useRef<HTMLButtonElement>(null);
  // It takes the place of the button that skips the count, and so its focus too.
  useEffect(() => {
    if (document.activeElement === document.body) button.current?.focus();
  }, []);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="result-picture"
        aria-label={t("picture")}
        title={t("picture")}
        onClick={() => setOpen(true)}
      >
        {picture && <img src={picture.url} alt="" />}
        <Glyph name="share" />
      </button>
      {isOpen && picture && (
        <PictureSheet
          picture={picture}
          words={[words.headline, ...people.map(({ name, score }) => `${name}: ${score}`)].join("\n")}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

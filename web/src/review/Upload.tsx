import scroll from "icon:scroll-unfurled";
import { useState } from "preact/hooks";
import { api } from "../net/http";
import { explain } from "../net/problems";
import { go } from "../router";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/notices";
import { Page } from "../ui/Page";
import type { Uploaded } from "../wire.gen";
import { t } from "./text";

const MOST_BYTES = 2_000_000;

export function Upload() {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<(() => string) | null>(null);
  const [isSending, setIsSending] = useState(false);
  const [isDragging, setIsDragging] = useState(false);
  // The file goes as it is, because the server reads more encodings than a browser guesses.
  const send = async (record: Blob | undefined) => {
    if (!record || isSending) return;
    if (record.size > MOST_BYTES) return setProblem(() => () => t("upload.tooLarge"));
    setProblem(null);
    setIsSending(true);
    try {
      const { id, warnings } = await api<Uploaded>("POST", "reviews", { body: record, retry: true });
      if (warnings.length > 0) toast(t("upload.warning"));
      go("review", id);
    } catch (error) {
      setProblem(() => () => explain(error));
    }
    setIsSending(false);
  };
  return (
    <Page title={t("upload.title")}>
      <form
        class="panel stack"
        aria-busy={isSending}
        onSubmit={(event) => {
          event.preventDefault();
          send(new Blob([text]));
        }}
      >
        <p>{t("upload.about")}</p>
        {/* The input covers the whole label, so the browser itself takes a dropped file. */}
        <label class={classes("review-drop", isDragging && "review-drop-over")}>
          <Icon of={scroll} />
          <b>{t("upload.choose")}</b>
          <span class="hint">{t("upload.drop")}</span>
          <input
            type="file"
            onDragEnter={() => setIsDragging(true)}
            onDragLeave={() => setIsDragging(false)}
            onDrop={() => setIsDragging(false)}
            onChange={async ({ currentTarget: input }) => {
              await send(input.files?.[0]);
              // So that the same file can be chosen again once it is mended.
              input.value = "";
            }}
          />
        </label>
        <label class="field">
          <span>{t("upload.paste")}</span>
          <textarea
            class="input review-paste"
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            placeholder={"game: …\nformat: 1\nseat A: …"}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem()}
          </p>
        )}
        <Button kind="primary" type="submit" disabled={isSending} whyNot={!text.trim() && t("upload.empty")}>
          {t("upload.send")}
        </Button>
      </form>
    </Page>
  );
}

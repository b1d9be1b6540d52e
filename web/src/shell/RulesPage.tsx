import { loadGame } from "../games/registry";
import type { Cover } from "../games/types";
import { href } from "../router";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { t } from "./text";

export function RulesPage({ name, cover }: { name: string; cover: Cover }) {
  return (
    <Page title={t("rules")}>
      <article class="box">
        <Banner cover={cover}>{t("designedBy", { designer: cover.designer })}</Banner>
        <div class="box-body">
          <Loaded load={() => loadGame(name)}>{({ Rules }) => <Rules />}</Loaded>
          <div class="box-actions">
            <LinkButton kind="primary" href={href("new", name)}>
              {t("play")}
            </LinkButton>
            <LinkButton href={href("guide", name)}>{t("learn")}</LinkButton>
          </div>
        </div>
      </article>
    </Page>
  );
}

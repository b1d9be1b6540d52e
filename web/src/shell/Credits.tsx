import type { ComponentChildren } from "preact";
import { COVERS } from "../games/registry";
import { Page } from "../ui/Page";
import { t } from "./text";

const linkTo = (address: string) => (parts: ComponentChildren) => (
  <a href={address} rel="noreferrer">
    {parts}
  </a>
);

export function Credits() {
  return (
    <Page title={t("credits")}>
      <div class="panel prose credits">
        <h2>{t("credits.games")}</h2>
        <ul>
          {[...COVERS].map(([name, cover]) => (
            <li key={name}>
              <b>{cover.title()}</b> · {t("designedBy", { designer: cover.designer })}
              {cover.houseParts && <span class="hint">{cover.houseParts()}</span>}
            </li>
          ))}
        </ul>
        <p>{t("credits.unofficial")}</p>
        <h2>{t("credits.art")}</h2>
        <p>
          {t.rich("credits.icons", {
            site: linkTo("https://game-icons.net"),
            licence: linkTo("https://creativecommons.org/licenses/by/3.0/"),
          })}
        </p>
        <p>{t.rich("credits.font", { licence: linkTo("font-licences.txt") })}</p>
        <h2>{t("credits.words")}</h2>
        <p>{t("credits.translations")}</p>
        <h2>{t("credits.software")}</h2>
        <p>{t.rich("credits.licence", { notices: linkTo("licences.txt") })}</p>
      </div>
    </Page>
  );
}

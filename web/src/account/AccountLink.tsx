import helm from "icon:visored-helm";
import { me } from "../net/player";
import { href } from "../router";
import { LinkButton } from "../ui/Button";
import { t } from "./text";
import "./player.css";

/** The home page's way to the account, or to signing in. */
export function AccountLink() {
  const name = me.value?.name;
  return (
    <LinkButton
      kind="quiet"
      icon={helm}
      class="account-link"
      label={name && t("accountOf", { name })}
      href={href("account")}
    >
      {name ? <bdi translate={false}>{name}</bdi> : <span>{me.value === null ? t("signIn") : t("account")}</span>}
    </LinkButton>
  );
}

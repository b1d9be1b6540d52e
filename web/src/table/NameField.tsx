import { playerName } from "../net/tickets";
import { t } from "./text";

export function NameField() {
  return (
    <input
      class="input"
      aria-label={t("yourName")}
      placeholder={t("yourName")}
      autocomplete="nickname"
      maxLength={40}
      value={playerName.value}
      onInput={(event) => {
        playerName.value = event.currentTarget.value;
      }}
    />
  );
}

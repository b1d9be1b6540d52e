import { useId } from "preact/hooks";
import { t as accountText } from "../account/text";
import { me } from "../net/player";
import { playerName } from "../net/tickets";
import { t } from "./text";

interface Props {
  label?: string;
  value?: string;
  onChange?: (name: string) => void;
}

function remember(name: string): void {
  playerName.value = name;
}

/** By default for this browser's owner. If they are a player, it says that another name would rename them. */
export function NameField({ label = t("yourName"), value = playerName.value, onChange = remember }: Props) {
  const hint = useId();
  const isOwn = onChange === remember;
  const renamed = isOwn && value.trim() && value.trim() !== me.value?.typed_name ? me.value : null;
  return (
    <>
      <input
        class="input"
        aria-label={label}
        aria-describedby={renamed ? hint : undefined}
        placeholder={(isOwn && me.value?.typed_name) || label}
        autocomplete={isOwn ? "nickname" : "off"}
        maxLength={40}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {renamed && (
        <p id={hint} class="hint">
          {accountText("willRename", { name: renamed.name })}
        </p>
      )}
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

interface ChoiceProps<Value> {
  legend: string;
  value: Value;
  options: readonly { value: Value; label: ComponentChildren }[];
  onChange: (value: Value) => void;
  /** What the chosen option means. */
  hint?: ComponentChildren;
}

/** One of a few, side by side. */
export function Choice<Value>({ legend, value, options, onChange, hint }: ChoiceProps<Value>) {
  const name = useId();
  const [, redraw] = useState({});
  // The browser moves the tick by itself. Drawing again puts it back if the value doesn't follow, as after a refusal.
  const choose = (value: Value) => {
    onChange(value);
    redraw({});
  };
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => choose(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  /** The hint should then say why. */
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <span>
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

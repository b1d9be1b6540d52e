import type { ComponentChildren, ComponentProps } from "preact";
import { classes } from "./classes";
import { Glyph, type GlyphName, Icon } from "./Icon";
import { toast } from "./notices";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: string;
  glyph?: GlyphName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function attributesOf({ kind = "plain", icon, glyph, label, class: extra, children }: Look) {
  return {
    class: classes("button", `button-${kind}`, children === undefined && "button-square", extra),
    "aria-label": label,
    title: children === undefined ? label : undefined,
    children: (
      <>
        {icon && <Icon of={icon} />}
        {glyph && <Glyph name={glyph} />}
        {children}
      </>
    ),
  };
}

type ButtonProps = Look &
  Omit<ComponentProps<"button">, keyof Look> & {
    /** Why it can't be used now. It then looks disabled, stays in the tab order, and says this when pressed. */
    whyNot?: string | false | null;
  };

export function Button({ kind, icon, glyph, label, class: extra, children, whyNot, onClick, ...rest }: ButtonProps) {
  const refuse = (event: Event) => {
    event.preventDefault();
    toast(whyNot || "");
  };
  return (
    <button
      type="button"
      {...attributesOf({ kind, icon, glyph, label, class: extra, children })}
      aria-disabled={whyNot ? true : undefined}
      onClick={whyNot ? refuse : onClick}
      {...rest}
    />
  );
}

export function LinkButton({ href, download, ...look }: Look & { href: string; download?: string }) {
  return <a href={href} download={download} {...attributesOf(look)} />;
}

import { translator } from "../i18n";
import type en from "./messages/en.json";

export const t = translator<typeof en>(import.meta.glob("./messages/*.json"));

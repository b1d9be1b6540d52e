import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/fields.css";
import "./styles/sheet.css";
import "./styles/toast.css";
import "./styles/portraits.css";
import "./styles/timer.css";
import "./styles/spinner.css";
import "./styles/frame.css";
import "./styles/box.css";
import "./styles/forced-colours.css";
import { render } from "preact";
import { loadMessages } from "./i18n";
import { watchMe } from "./net/player";
import { watchSubscription } from "./push/subscription";
import { App } from "./shell/App";
import { allowTranslation } from "./ui/translation";

const root = document.getElementById("app") ?? document.body;

watchMe();
loadMessages().then(
  () => {
    render(<App />, root);
    allowTranslation(root);
    watchSubscription();
  },
  // With no messages there is only English to say it in.
  () => render(<p class="empty">Dragontable could not be loaded. Check your connection and reload.</p>, root),
);

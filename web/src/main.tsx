import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/box.css";
import { render } from "preact";
import { loadMessages } from "./i18n";
import { App } from "./shell/App";

loadMessages().then(() => render(<App />, document.getElementById("app") ?? document.body));

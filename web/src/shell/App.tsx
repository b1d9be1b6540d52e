import { loadGame } from "../games/registry";
import { route } from "../router";
import { Loaded } from "../ui/Loaded";
import { LiveRegion, Toast } from "../ui/notices";

export function App() {
  const [name = ""] = route.value;
  return (
    <>
      <Loaded load={() => loadGame(name)}>{(game) => <game.Rules />}</Loaded>
      <Toast />
      <LiveRegion />
    </>
  );
}

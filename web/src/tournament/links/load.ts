// This folder is all that the first load has of tournaments. The rest is fetched for those who meet one.
import { loadMessages } from "../../i18n";

export async function loadTournaments() {
  const tournaments = await import("..");
  await loadMessages();
  return tournaments;
}

import "./profile.css";

export { LeaderboardPage } from "./Leaderboard";
export { PlayerPage } from "./PlayerPage";

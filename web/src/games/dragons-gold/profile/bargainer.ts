const FEWEST_LOOTS = 5;
/** Fewer deals than this, and the fire is part of how they bargain. */
const FEW_DEALS = 0.6;
/** How far the share won may be from the share of the attack, as a part of it, and still be fair. */
const FAIR = 0.08;

/** From the sums that the game's `traits` give. The shares are averages over the loots that were shared. */
export function bargainerOf(traits: Readonly<Record<string, number>>) {
  const { loots_shared: loots = 0, negotiations = 0, deals = 0, tokens_burnt: burnt = 0 } = traits;
  const [won = 0, attack = 0] = [traits.share_won, traits.share_of_attack].map((sum = 0) => (loots ? sum / loots : 0));
  const gain = attack ? won / attack - 1 : 0;
  function kind() {
    if (Math.max(loots, negotiations) < FEWEST_LOOTS) return "unknown";
    if (deals < FEW_DEALS * negotiations) return gain > FAIR ? "hardliner" : "firebrand";
    return gain > FAIR ? "shrewd" : gain < -FAIR ? "generous" : "fair";
  }
  return { kind: kind(), loots, won, attack, negotiations, deals, burnt } as const;
}

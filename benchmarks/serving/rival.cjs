// A small card game on boardgame.io's server, in memory, with views about the size of Dragonheart's.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const KINDS = ["chest", "fire", "petrified", "sorceress", "troll", "knight", "dwarf", "huntress", "ship"];
const DECK = Array.from({ length: 50 }, (_, n) => `${KINDS[n % 9]}${(n % 4) + 1}`);

const game = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => {
    const decks = [random.Shuffle(DECK), random.Shuffle(DECK)];
    const spaces = Object.fromEntries(KINDS.map((kind) => [kind, []]));
    return { hands: decks.map((deck) => deck.splice(0, 5)), decks, spaces, scores: [0, 0] };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G, playerID }, card) => {
      const hand = G.hands[playerID];
      if (!hand.includes(card)) return INVALID_MOVE;
      hand.splice(hand.indexOf(card), 1, G.decks[playerID].pop());
      const space = G.spaces[card.slice(0, -1)];
      space.push(card);
      if (space.length === 4) G.scores[playerID] += space.splice(0).length;
    },
  },
  endIf: ({ G }) => (G.decks[1].length === 5 ? { scores: G.scores } : undefined),
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    spaces: G.spaces,
    scores: G.scores,
    decks: G.decks.map((deck) => deck.length),
  }),
};

Server({ games: [game], origins: false })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));

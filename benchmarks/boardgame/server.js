// A boardgame.io server for a game of Neu's size: 58 cards, hidden hands, 80 moves.
// Usage: node server.js [FOLDER]. Without a folder it keeps its games in memory.
const { FlatFile, Server } = require("boardgame.io/server");

const game = {
  name: "neu",
  setup: ({ random }) => {
    const pile = random.Shuffle(Array.from({ length: 58 }, (_, n) => (n % 10) + 1));
    return { total: 0, hands: [pile.splice(0, 3), pile.splice(0, 3)], pile };
  },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, place) => {
        const card = G.hands[playerID][place];
        G.total = (G.total + card) % 102;
        G.hands[playerID][place] = G.pile.shift();
        G.pile.push(card);
      },
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ ctx }) => ctx.turn > 80,
  playerView: ({ G, playerID }) => ({ total: G.total, hand: G.hands[playerID] }),
  disableUndo: true,
};

const dir = process.argv[2];
Server({ games: [game], origins: false, db: dir && new FlatFile({ dir }) })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));

// Keeps games going over bare sockets, and prints the moves a second that reached the opponent.
// Usage: node load.js PORT GAMES SECONDS
const { randomUUID } = require("node:crypto");
const { io } = require("socket.io-client");

const [port, games, seconds] = process.argv.slice(2).map(Number);
let moves = 0;

const once = (socket, event) => new Promise((resolve) => socket.once(event, resolve));

async function keepPlaying() {
  const url = `http://127.0.0.1:${port}/neu`;
  const seats = [0, 1].map(() => io(url, { transports: ["websocket"], forceNew: true }));
  for (;;) {
    const id = randomUUID();
    for (const [seat, socket] of seats.entries()) {
      socket.emit("sync", id, `${seat}`, undefined, 2);
      await once(socket, "sync");
    }
    for (let step = 0; step < 80; step++) {
      const playerID = `${step % 2}`;
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [0], playerID } };
      seats[step % 2].emit("update", action, step, id, playerID);
      await Promise.all(seats.map((socket) => once(socket, "update")));
      moves++;
    }
  }
}

for (let n = 0; n < games; n++) keepPlaying();
setTimeout(() => {
  const before = moves; // The first second only warms up.
  setTimeout(() => {
    console.log((moves - before) / seconds);
    process.exit();
  }, 1000 * seconds);
}, 1000);

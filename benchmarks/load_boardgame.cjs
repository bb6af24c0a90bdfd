// boardgame.io under the load of load.py, with its default store, which is memory.
//   node load_boardgame.cjs server            prints its port
//   node load_boardgame.cjs play PORT TABLES SECONDS
// The player prints "ready", waits for a line, plays, and prints each move's latency in seconds as JSON.

const net = require("node:net");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");

// A 5×5 board of stacks. It has no rules to speak of, lists no moves and draws nothing.
const game = {
  name: "stacks",
  setup: () => ({ cells: Array.from({ length: 25 }, () => []) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { place: ({ G, playerID }, cell) => void G.cells[cell].push(playerID) },
};

async function serve() {
  // It has no setting for the address, and would listen on all of them.
  const listen = net.Server.prototype.listen;
  net.Server.prototype.listen = function (port, ...rest) {
    return listen.call(this, port, "127.0.0.1", ...rest);
  };
  const { Server } = require("boardgame.io/server");
  const { appServer } = await Server({ games: [game], origins: [] }).run(0);
  console.log(`port ${appServer.address().port}`);
}

async function play(port, count, seconds) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const reaches = (client, turn) =>
    new Promise((done) => {
      const check = () => client.getState()?.isConnected && client.getState().ctx.turn >= turn;
      if (check()) return done();
      const stop = client.subscribe(() => check() && done(queueMicrotask(() => stop())));
    });
  const tables = [];
  for (let table = 0; table < count; table++) {
    const seats = [];
    for (const playerID of ["0", "1"]) {
      const socketOpts = { transports: ["websocket"], forceNew: true };
      const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
      const client = Client({ game, multiplayer, matchID: `m${table}`, playerID, debug: false });
      client.start();
      await reaches(client, 1);
      seats.push(client);
    }
    tables.push(seats);
  }
  console.log("ready");
  await once(process.stdin, "data");
  const [start, latencies] = [performance.now(), []];
  const run = async (seats, table) => {
    for (let move = 0; move < seconds; move++) {
      await sleep(Math.max(0, start + (move + table / count) * 1000 - performance.now()));
      const sent = performance.now();
      seats[move % 2].moves.place(Math.floor(Math.random() * 25));
      await reaches(seats[1 - (move % 2)], move + 2);
      latencies.push((performance.now() - sent) / 1000);
    }
  };
  await Promise.all(tables.map(run));
  console.log(JSON.stringify(latencies));
}

const [mode, ...numbers] = process.argv.slice(2);
if (mode === "server") serve();
else play(...numbers.map(Number));

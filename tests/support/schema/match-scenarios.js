const EMOTES = ["clap", "laugh", "wow", "cry", "fire", "heart"];

/** Each scenario gets a function that starts a `CheckedServer` with the given flags. */
export const MATCH_SCENARIOS = {
  async "a contest that goes on without one of its players"(start) {
    const server = await start();
    const contest = { contest: true, min_players: 2, pace_ms: 1, record: false, rounds: 1 };
    const board = { mode: "royale", lockstep: true, tick_ms: 50, width: 10, height: 10, bots: 0 };
    const { code: room, host } = await server.createRoom({ ...contest, ...board });
    const maker = await server.join({ room, host, spectate: true });
    const absent = await server.join({ room });
    absent.leave();
    await maker.next("roster", ({ players }) => players[0]?.away);
    maker.send({ type: "excuse", id: absent.welcome.id });
    await server.join({ room });
    await maker.next("round", ({ last }) => last);
    await server.getFinishedRoom(room);
  },
  async "a lobby, and a team match with its rematch"(start) {
    const server = await start();
    const settings = { mode: "royale", teams: 3, wins: 2, round_ticks: 500, public: true };
    const { code: room, host } = await server.createRoom(settings);
    const ada = await server.join({ room, host, name: "Ada" });
    const bob = await server.join({ room, feed: "delta", whole_board: true, await_rematch: true });
    for (const [i, emote] of EMOTES.entries()) {
      [ada, bob][i % 2].send({ type: "react", emote });
      await ada.next("reaction");
    }
    bob.send({ type: "profile", name: "Bob", skin: [2, 2] });
    await ada.next("roster", ({ players }) => players[1]?.skin);
    await server.get("/api/rooms");
    await server.join({ room, screen: true });
    ada.send({ type: "lock", on: true });
    await ada.next("roster", ({ locked }) => locked);
    await (await server.connect()).assertRefused({ type: "join", room }, "room_locked");

    const board = { width: 16, height: 16, walls: "solid", max_players: 4, tick_ms: 50, seed: 1 };
    const match = { mode: "royale", teams: 2, wins: 1, rounds: 9, bots: 4, bot_level: "easy" };
    ada.send({ type: "configure", ...board, ...match, round_ticks: 60, public: false });
    await bob.next("welcome");
    ada.send({ type: "team", id: bob.welcome.id, team: 1 });
    ada.send({ type: "start" });
    const { replay } = await ada.next("round", ({ last }) => last);
    await server.getReplay(replay);
    await server.getFinishedRoom(room);
    await ada.next("round", ({ last_winner }) => last_winner);

    ada.send({ type: "spectate" });
    ada.send({ type: "hand_over", id: bob.welcome.id });
    await bob.next("roster", (roster) => roster.host === bob.welcome.id);
    bob.send({ type: "rematch" });
    await bob.next("round", ({ match, phase }) => match === 2 && phase === "countdown");
    await bob.next("round", ({ phase }) => phase === "playing");
    await server.get(`/api/rooms/${room}`);

    const arena = await server.createRoom({});
    const maker = await server.join({ room: arena.code, host: arena.host, spectate: true });
    await maker.next("roster", ({ seat_held }) => seat_held);
  },
};

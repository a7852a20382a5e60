import type { Controls, Wish } from "./input/wish";
import { Connection, type Ending, type Listener } from "./net/connection";
import type { Join, ServerMessage, State } from "./net/protocol";
import { showBoard, showDeath, showEnding, showNotice } from "./screens/cards";
import { hideHud, showLeaders, showScore } from "./screens/hud";
import { mirror } from "./world/mirror";
import type { Scene } from "./world/scene";
import { Timeline } from "./world/timeline";

type Phase = "away" | "spawning" | "alive" | "dead";

/** The player's side of a game: wishes go to the server, and its messages to the screen. */
export class Game implements Controls, Listener {
  private phase: Phase = "away";
  private connection: Connection | undefined;
  private timeline: Timeline | undefined;
  private id = 0;
  private score = 0;

  constructor(private room: string | undefined) {}

  join(name: string): void {
    const join: Join = { type: "join", name, room: this.room };
    showNotice("Joining…");
    this.connection ??= new Connection(join, this);
  }

  sceneAt(now: number): Scene | undefined {
    return this.timeline?.sceneAt(now);
  }

  wants(wish: Wish): boolean {
    if (wish === "again") return this.phase === "dead";
    return this.phase === "alive" || this.phase === "spawning";
  }

  grant(wish: Wish): void {
    if (wish === "again") {
      this.connection?.send({ type: "spawn" });
      this.awaitSpawn();
    } else {
      this.connection?.send({ type: "turn", dir: wish });
    }
  }

  received(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.id = message.id;
        this.timeline = new Timeline({ rules: message.rules, own: message.id });
        this.awaitSpawn();
        break;
      case "state":
        this.update(message);
        break;
      case "leaders":
        showLeaders(message, this.id);
        break;
      case "waiting":
        showNotice("The board is crowded. Waiting for a free spot…");
        break;
      case "died":
        this.phase = "dead";
        showScore(message.score);
        showDeath(message);
        break;
    }
  }

  ended(ending: Ending): void {
    this.phase = "away";
    this.connection = undefined;
    if (ending.refusal?.code === "no_such_room") this.room = undefined;
    hideHud();
    showEnding(ending);
  }

  private awaitSpawn(): void {
    this.phase = "spawning";
    this.score = 0;
    showBoard();
  }

  private update(state: State): void {
    const snapshot = mirror(this.timeline?.latest, state, this.id);
    this.timeline?.add(snapshot, performance.now());

    const own = snapshot.snakes.get(this.id);
    if (!own) return;
    if (this.phase !== "alive") showBoard();
    this.phase = "alive";
    this.score = Math.max(this.score, own.length);
    showScore(this.score);
  }
}

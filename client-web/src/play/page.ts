import { Stage } from "../draw/stage";
import { listenToGamepads } from "../input/gamepad";
import { listenToKeyboard } from "../input/keyboard";
import { listenToTouch } from "../input/touch";
import { confirmCard } from "../screens/cards";
import { element } from "../screens/dom";
import { wireInvitation } from "../screens/invitation";
import { wireLeaders } from "../screens/leaders";
import { wireLobby } from "../screens/lobby";
import { showPing, wireMenu } from "../screens/menu";
import { wireNewGame } from "../screens/new-game";
import { wireSkin } from "../screens/skin";
import { focusCode, wireStart } from "../screens/start";
import { wireSounds } from "../sound/sounds";
import { Visit } from "./visit";

const visit = new Visit();
const stage = new Stage(element("board", HTMLCanvasElement));

function goHome(): void {
  if (!visit.atFirstPage) stage.clear();
  visit.showFirstPage();
}

function drawFrame(now: number): void {
  requestAnimationFrame(drawFrame);
  showPing(visit.game?.pingMs);
  const scene = visit.sceneAt(now);
  if (scene) stage.draw(scene, now);
}

/** What a button does, by its `data-action`. */
const ACTIONS: Record<string, () => void> = {
  home: goHome,
  "new-game": () => visit.showNewGame(),
  "quick-play": () => visit.join({}),
  retry: () => visit.retry(),
  "watch-instead": () => visit.retry({ spectate: true }),
  "other-code": () => {
    goHome();
    focusCode();
  },
  spawn: () => visit.game?.spawn(),
  start: () => visit.game?.send({ type: "start" }),
  invite: () => visit.game?.invite(true),
  "close-invite": () => visit.game?.invite(false),
  "watch-leader": () => visit.game?.watch(),
  "watch-previous": () => visit.game?.watchNext(-1),
  "watch-next": () => visit.game?.watchNext(1),
};

/** The page of the game itself: the first page, and the rooms that it leads to. */
export function openPlay(): void {
  for (const [name, action] of Object.entries(ACTIONS)) {
    document.querySelectorAll(`[data-action="${name}"]`).forEach((button) => {
      button.addEventListener("click", action);
    });
  }
  wireStart((way) => visit.join(way));
  wireNewGame((plan) => visit.host(plan));
  wireLobby((id) => visit.game?.send({ type: "remove", id }));
  wireLeaders((id) => visit.game?.watch(id));
  wireInvitation();
  wireSkin();
  wireMenu();
  wireSounds();
  listenToKeyboard(() => visit.game);
  listenToTouch(element("boost", HTMLButtonElement), () => visit.game);
  listenToGamepads(() => visit.game, confirmCard);
  visit.begin();
  requestAnimationFrame(drawFrame);
}

import { Stage } from "./draw/stage";
import { Game } from "./game";
import { listenToKeyboard } from "./input/keyboard";
import { invitedRoom } from "./net/address";
import { showStart } from "./screens/cards";
import { element } from "./screens/dom";

const game = new Game(invitedRoom(location.href));
const stage = new Stage(element("board", HTMLCanvasElement));

function join(event: Event): void {
  event.preventDefault();
  game.join(element("name", HTMLInputElement).value);
}

function drawFrame(now: number): void {
  requestAnimationFrame(drawFrame);
  const scene = game.sceneAt(now);
  if (scene) stage.draw(scene, now);
}

element("start", HTMLFormElement).addEventListener("submit", join);
element("retry", HTMLButtonElement).addEventListener("click", join);
element("again", HTMLButtonElement).addEventListener("click", () => game.grant("again"));
listenToKeyboard(game);
showStart();
requestAnimationFrame(drawFrame);

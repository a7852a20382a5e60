import { KEY_SETS } from "../../input/controls";
import { listenToGamepads } from "../../input/gamepad";
import { listenToKeyboard } from "../../input/keyboard";
import { listenToTouch } from "../../input/touch";
import { roomFromUrl } from "../../net/urls";
import { Renderer } from "../../render/renderer";
import type { Cards } from "../../ui/cards";
import { byId } from "../../ui/dom";
import { isAtFirstEntry } from "./history";
import { Navigation } from "./navigation";

/** The page of the game itself. It connects the buttons and input devices, and draws each frame. */
export class PlayPage {
  private readonly renderer = new Renderer(byId("board", HTMLCanvasElement));
  private readonly navigation: Navigation;

  constructor(private readonly cards: Cards) {
    this.navigation = new Navigation(cards);
  }

  open(): void {
    const { navigation } = this;
    const currentInput = () => navigation.game?.inputFor();
    listenToKeyboard(currentInput);
    for (const [controls, keys] of Object.entries(KEY_SETS)) {
      listenToKeyboard(() => navigation.game?.inputFor(controls), keys);
    }
    const inputOfPad = (index: number) =>
      navigation.game?.inputFor(`pad${index}`) ?? currentInput();
    listenToTouch(navigation.gameScreen.boostButton.element, currentInput);
    listenToGamepads(inputOfPad, () => this.cards.confirm());
    this.listenToButtons();
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && navigation.game?.pause(),
    );
    addEventListener("popstate", () => this.onHistoryMoved());
    navigation.start();
    requestAnimationFrame((now) => this.drawFrame(now));
  }

  /** A button in index.html says what it does with its `data-action`. */
  private listenToButtons(): void {
    const { navigation } = this;
    const actions: Record<string, () => void> = {
      home: () => this.goHome(),
      "new-game": () => navigation.showNewGame(),
      together: () => navigation.showTogether(),
      "close-form": () => (navigation.game ? navigation.game.closeSettings() : this.goHome()),
      "await-rematch": () => navigation.acceptRematchInvitation(),
      "quick-play": () => navigation.join({}),
      retry: () => navigation.retry(),
      "watch-instead": () => navigation.retry({ spectate: true }),
      "other-code": () => {
        this.goHome();
        navigation.startCard.focusCode();
      },
      spawn: () => navigation.game?.spawn(),
      pause: () => navigation.game?.togglePause(),
      start: () => navigation.game?.start(),
      "pause-match": () => navigation.game?.sendCommand({ type: "pause" }),
      spectate: () => navigation.game?.sendCommand({ type: "spectate" }),
      settings: () => navigation.game?.showOverlay("settings"),
      invite: () => navigation.game?.showOverlay("lobby"),
      "close-invite": () => navigation.game?.showOverlay(undefined),
      "watch-leader": () => navigation.game?.watch(),
      "watch-previous": () => navigation.game?.watchNext(-1),
      "watch-next": () => navigation.game?.watchNext(1),
    };
    for (const [name, action] of Object.entries(actions)) {
      for (const button of document.querySelectorAll(`[data-action="${name}"]`)) {
        button.addEventListener("click", action);
      }
    }
  }

  /** After Leave both entries of the history show the first page, so Back must pass the lower one. */
  private onHistoryMoved(): void {
    const invitation = roomFromUrl(location.href);
    const changesNothing = !invitation && this.navigation.startCard.offersEveryGame;
    if (changesNothing && isAtFirstEntry()) history.back();
    else this.goHome(invitation);
  }

  private goHome(invitation?: string): void {
    if (!this.navigation.atFirstPage) this.renderer.clear();
    this.navigation.showFirstPage(invitation);
  }

  private drawFrame(now: number): void {
    requestAnimationFrame((next) => this.drawFrame(next));
    this.navigation.gameScreen.menu.showPing(this.navigation.game?.pingMs);
    const scene = this.navigation.sceneAt(now);
    if (scene) this.renderer.draw(scene, now, this.navigation.gameScreen.hud.clearArea);
  }
}

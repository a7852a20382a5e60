import { formatDuration } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { isolateName } from "../../i18n/names";
import { isShortcut, pressesButton } from "../../input/keyboard";
import { byId, setText, setVisible } from "../../ui/dom";
import type { Participant } from "./participants";
import { type Playback, SPEEDS } from "./playback";

const SKIP_SECONDS = 5;

/** Keys by position, as in a game. */
const KEYS = new Map<string, (playback: Playback, shift: boolean) => void>([
  ["Space", (it) => it.toggle()],
  ["ArrowLeft", (it, shift) => (shift ? it.skip(-SKIP_SECONDS) : it.step(-1))],
  ["ArrowRight", (it, shift) => (shift ? it.skip(SKIP_SECONDS) : it.step(1))],
  ["ArrowUp", (it) => it.changeSpeed(1)],
  ["ArrowDown", (it) => it.changeSpeed(-1)],
  ["Home", (it) => it.seek(0)],
  ["End", (it) => it.seek(it.index.lastFrame)],
  ["KeyF", (it) => it.followNext()],
]);

/** The buttons, slider, menus and keys that control a playback. */
export class ReplayControls {
  private readonly toggleButton = byId("replay-toggle");
  private readonly slider = byId("replay-slider", HTMLInputElement);
  private readonly time = byId("replay-time");
  private readonly speedMenu = byId("replay-speed", HTMLSelectElement);
  private readonly followMenu = byId("replay-follow", HTMLSelectElement);

  /** The control that got the focus from a click or a tap, and not from the keyboard. */
  private clicked: Element | null = null;

  constructor(private readonly playback: Playback) {
    this.toggleButton.addEventListener("click", () => playback.toggle());
    byId("board").addEventListener("click", () => playback.toggle());
    byId("replay-back").addEventListener("click", () => playback.step(-1));
    byId("replay-forward").addEventListener("click", () => playback.step(1));
    addEventListener("keydown", (event) => this.onKey(event));
    this.trackClicks();
    this.setUpSlider();
    this.setUpMenus();
    setVisible(byId("replay-controls"), true);
  }

  /** This runs for every frame, so it changes only what differs. */
  update(): void {
    const { playback } = this;
    const { frame, index, playing, atEnd, speed, following } = playback;
    const times = {
      elapsed: formatDuration(playback.secondsAt(frame)),
      total: formatDuration(playback.secondsAt(index.lastFrame)),
    };
    setText(this.time, t("replay.time", times));
    const spoken = t("replay.timeSpoken", times);
    if (this.slider.ariaValueText !== spoken) this.slider.ariaValueText = spoken;
    setText(this.toggleButton, t(`replay.${playing ? "pause" : atEnd ? "again" : "play"}`));
    setValue(this.slider, String(frame));
    setValue(this.speedMenu, String(speed));
    this.addNewPlayers();
    setValue(this.followMenu, String(following ?? ""));
  }

  private onKey(event: KeyboardEvent): void {
    const action = KEYS.get(event.code);
    if (!action) return;
    // Someone who tabs to a button or a menu means to use its own keys, but not someone who clicked it.
    if (event.target === this.clicked && this.clicked instanceof HTMLElement) this.clicked.blur();
    else if (event.target instanceof HTMLSelectElement || pressesButton(event)) return;
    if (isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat || event.code.startsWith("Arrow")) action(this.playback, event.shiftKey);
  }

  private trackClicks(): void {
    addEventListener("pointerdown", ({ target }) => {
      this.clicked = target instanceof Element ? target.closest("button, select") : null;
    });
    addEventListener("keydown", ({ key }) => {
      if (key === "Tab") this.clicked = null;
    });
  }

  /** The list grows while the file is being read. Its first option is the whole board. */
  private addNewPlayers(): void {
    const { players } = this.playback.index.participants;
    const listed = this.followMenu.length - 1;
    if (listed === players.size) return;
    this.followMenu.append(...[...players].slice(listed).map(createFollowOption));
  }

  private setUpSlider(): void {
    const { playback, slider } = this;
    slider.max = String(playback.index.lastFrame);
    slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
    slider.addEventListener("pointerdown", () => {
      playback.scrubbing = true;
    });
    for (const release of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(release, () => {
        playback.scrubbing = false;
      });
    }
  }

  private setUpMenus(): void {
    const { playback, speedMenu, followMenu } = this;
    for (const speed of SPEEDS) {
      speedMenu.append(new Option(t("replay.speedOption", { speed }), String(speed)));
    }
    speedMenu.addEventListener("input", () => {
      playback.speed = Number(speedMenu.value);
    });

    followMenu.addEventListener("input", () => {
      playback.following = followMenu.value ? Number(followMenu.value) : undefined;
    });
    setVisible(followMenu, !playback.solo);
    setVisible(byId("replay-follow-key"), !playback.solo);
  }
}

function createFollowOption({ id, name, bot }: Participant): HTMLOptionElement {
  const text = bot ? t("replay.botOption", { name: isolateName(name) }) : isolateName(name);
  return new Option(text, String(id));
}

function setValue(control: HTMLInputElement | HTMLSelectElement, value: string): void {
  if (control.value !== value) control.value = value;
}

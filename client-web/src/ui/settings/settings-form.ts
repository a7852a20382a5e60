import { isPlainMessageKey, t } from "../../i18n/messages";
import type { BotLevel, Mode, Walls } from "../../protocol/types";
import { byId, setVisible } from "../dom";
import { MapPicker } from "./map-picker";
import { DEFAULT_CHOICES, type GameChoices, offeredModes, traitsOf } from "./room-settings";

/** How many snakes the house bots can be asked to fill the board to. */
const BOT_COUNTS = [0, 4, 8, 16];
/** Each is a number of wins and a number of rounds. */
const MATCHES = [
  [0, 0],
  [2, 0],
  [3, 0],
  [5, 0],
  [0, 3],
  [0, 5],
  [0, 10],
] as const;

/** The fields of the form for a game. A room that a program made may have values that it lacks. */
export class SettingsForm {
  private readonly mode = byId("mode", HTMLSelectElement);
  private readonly match = byId("match", HTMLSelectElement);
  private readonly teams = byId("teams", HTMLSelectElement);
  private readonly players = byId("players", HTMLInputElement);
  private readonly bots = byId("bots", HTMLSelectElement);
  private readonly speed = byId("speed", HTMLSelectElement);
  private readonly botLevel = byId("bot-level", HTMLSelectElement);
  private readonly walls = byId("walls", HTMLSelectElement);
  private readonly map = new MapPicker();
  private readonly powerups = byId("powerups", HTMLInputElement);
  private readonly listed = byId("listed", HTMLInputElement);

  private shownMode = DEFAULT_CHOICES.mode;

  constructor() {
    this.mode.append(...offeredModes().map(modeOption));
    this.bots.append(...BOT_COUNTS.map(botsOption));
    this.match.append(...MATCHES.map(([wins, rounds]) => matchOption(wins, rounds)));
    this.mode.addEventListener("input", () => {
      this.takeDefaultsOfMode();
      this.showFieldsOfMode();
    });
  }

  /** `minPlayers` is the number of seats that are taken. */
  fill(choices: GameChoices, minPlayers = 0): void {
    this.mode.value = choices.mode;
    this.teams.value = String(choices.teams);
    this.players.value = String(choices.players);
    this.players.min = String(Math.max(Math.min(2, choices.players), minPlayers));
    this.botLevel.value = choices.botLevel;
    this.walls.value = choices.walls;
    this.listed.checked = choices.listed;
    this.map.value = choices.map;
    this.powerups.checked = choices.powerups;
    choose(this.match, matchOption(choices.wins, choices.rounds));
    choose(this.bots, botsOption(choices.bots));
    choose(
      this.speed,
      new Option(t("newGame.speed.other", { ms: choices.tickMs }), String(choices.tickMs)),
    );
    this.showFieldsOfMode();
  }

  read(): GameChoices {
    const [wins = 0, rounds = 0] = this.match.value.split("/").map(Number);
    return {
      mode: this.mode.value as GameChoices["mode"],
      players: Number(this.players.value),
      wins,
      rounds,
      teams: Number(this.teams.value),
      tickMs: Number(this.speed.value),
      bots: Number(this.bots.value),
      botLevel: this.botLevel.value as BotLevel,
      walls: this.walls.value as Walls,
      map: this.map.value,
      powerups: this.powerups.checked,
      listed: this.listed.checked,
    };
  }

  /** A map and power-ups that the host did not choose belong to the mode before. */
  private takeDefaultsOfMode(): void {
    const before = traitsOf(this.shownMode);
    const { map, powerups } = traitsOf(this.mode.value as Mode);
    if (this.map.value === before.map) this.map.value = map;
    if (this.powerups.checked === before.powerups) this.powerups.checked = powerups;
  }

  private showFieldsOfMode(): void {
    this.shownMode = this.mode.value as Mode;
    const { hasRounds } = traitsOf(this.shownMode);
    setVisible(byId("match-field"), hasRounds);
    setVisible(byId("walls-field"), !hasRounds);
    this.map.allowRotation(hasRounds);
  }
}

/** Selects the option's value, and adds the option if the list has none with that value. */
function choose(select: HTMLSelectElement, option: HTMLOptionElement): void {
  if (!Array.from(select.options).some(({ value }) => value === option.value)) select.add(option);
  select.value = option.value;
}

function modeOption(mode: Mode): HTMLOptionElement {
  const key = `newGame.mode.${mode}`;
  return new Option(t(isPlainMessageKey(key) ? key : `mode.${mode}.title`), mode);
}

function botsOption(snakes: number): HTMLOptionElement {
  const text = snakes ? t("newGame.bots.fill", { snakes }) : t("newGame.bots.none");
  return new Option(text, String(snakes));
}

function matchOption(wins: number, rounds: number): HTMLOptionElement {
  const limits = [
    wins && t("settings.wins", { count: wins }),
    rounds && t("settings.rounds", { count: rounds }),
  ];
  return new Option(
    limits.filter(Boolean).join(" · ") || t("newGame.match.none"),
    `${wins}/${rounds}`,
  );
}

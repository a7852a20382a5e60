import { modePresets } from "../../net/site";
import type {
  BotLevel,
  Configure,
  MapChoice,
  Mode,
  Rules,
  Settings,
  Walls,
} from "../../protocol/types";

/** A game without rounds needs space for long lives. A round is as crowded as in quick play. */
const CELLS_PER_SNAKE_WITHOUT_ROUNDS = 200;
const MIN_SIDE = 30;

/** What a host chooses in the form for a game. A 0 in `wins`, `rounds` or `teams` means none. */
export interface GameChoices {
  readonly mode: Mode;
  readonly players: number;
  readonly wins: number;
  readonly rounds: number;
  readonly teams: number;
  readonly tickMs: number;
  readonly bots: number;
  readonly botLevel: BotLevel;
  readonly walls: Walls;
  readonly map: MapChoice;
  readonly powerups: boolean;
  readonly listed: boolean;
}

export const DEFAULT_CHOICES: GameChoices = {
  mode: "royale",
  players: 10,
  wins: 0,
  rounds: 0,
  teams: 0,
  tickMs: 100,
  bots: 4,
  botLevel: "normal",
  walls: "solid",
  map: "none",
  powerups: false,
  listed: false,
};

/** The form offers every mode for several players, and first those with rounds. */
export function offeredModes(): Mode[] {
  return modePresets()
    .filter(({ solo }) => !solo)
    .sort((a, b) => Number(b.round_based) - Number(a.round_based))
    .map(({ mode }) => mode);
}

export function isOfferedMode(mode: string): mode is Mode {
  return offeredModes().some((offered) => offered === mode);
}

/** Returns what the form needs to know of a mode, from the server's preset. */
export function traitsOf(mode: Mode) {
  const preset = modePresets().find((each) => each.mode === mode);
  if (!preset) throw new Error(`The server has no mode "${mode}"`);
  const { round_based, width, height, max_players, map = "none", powerups = false } = preset;
  const cellsPerSnake = round_based
    ? (width * height) / max_players
    : CELLS_PER_SNAKE_WITHOUT_ROUNDS;
  return { hasRounds: round_based, cellsPerSnake, map, powerups };
}

function sizeOfDrawing(map: MapChoice) {
  const rows = typeof map === "object" ? map : [];
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** Returns the settings to ask the server for. The board grows with the number of snakes. */
export function settingsFor(choices: GameChoices) {
  const { mode, players, bots, wins, rounds, teams } = choices;
  const traits = traitsOf(mode);
  const cells = Math.max(players, bots) * traits.cellsPerSnake;
  const drawing = sizeOfDrawing(choices.map);
  const side = Math.max(MIN_SIDE, drawing.width, drawing.height, Math.ceil(Math.sqrt(cells)));
  const { hasRounds } = traits;
  return {
    mode,
    width: side,
    height: side,
    walls: hasRounds ? "solid" : choices.walls,
    max_players: players,
    bots,
    bot_level: choices.botLevel,
    tick_ms: choices.tickMs,
    public: choices.listed,
    ...(hasRounds && wins > 0 && { wins }),
    ...(hasRounds && rounds > 0 && { rounds }),
    ...(teams > 0 && { teams }),
    ...(choices.map !== traits.map && { map: choices.map }),
    ...(choices.powerups !== traits.powerups && { powerups: choices.powerups }),
  } satisfies Settings;
}

/** Returns what the form shows for a room that exists. */
export function choicesOf(rules: Rules, listed: boolean): GameChoices {
  return {
    mode: isOfferedMode(rules.mode) ? rules.mode : DEFAULT_CHOICES.mode,
    players: rules.max_players,
    wins: rules.wins ?? 0,
    rounds: rules.rounds ?? 0,
    teams: rules.teams ?? 0,
    tickMs: rules.tick_ms,
    bots: rules.bots,
    botLevel: rules.bot_level ?? DEFAULT_CHOICES.botLevel,
    walls: rules.walls,
    map: rules.map ?? "none",
    powerups: rules.powerups ?? false,
    listed,
  };
}

/** Returns the message that changes a room. It keeps the board's size, unless the choices need another. */
export function changeFor(choices: GameChoices, rules: Rules): Configure {
  const { mode, players, bots } = choices;
  const drawing = sizeOfDrawing(choices.map);
  const holdsDrawing = drawing.width <= rules.width && drawing.height <= rules.height;
  const keepsBoard =
    holdsDrawing && mode === rules.mode && players === rules.max_players && bots === rules.bots;
  const board = keepsBoard && { width: rules.width, height: rules.height };
  // The form offers no walls for a mode with rounds, but rounds with fixed walls may have any kind.
  const keepsWalls = rules.round_ticks !== undefined && mode === rules.mode;
  const teams = choices.teams as NonNullable<Configure["teams"]>;
  return {
    type: "configure",
    wins: 0,
    rounds: 0,
    powerups: choices.powerups,
    map: choices.map,
    ...settingsFor(choices),
    teams,
    ...board,
    ...(keepsWalls && { walls: rules.walls }),
  };
}

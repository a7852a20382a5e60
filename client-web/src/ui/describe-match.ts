/** Chooses the messages that describe a room's settings, its teams and its match. */

import { t } from "../i18n/messages";
import { isolateName } from "../i18n/names";
import { isMode, USUAL_TICK_MS } from "../protocol/modes";
import type { Rules, Team, Winner } from "../protocol/types";
import { teamLook } from "../render/teams";
import { championOf, type MatchTable } from "../state/placings";
import type { RoomState } from "../state/room-state";

/** A mode that this page does not know, from a newer server, is shown by its own name. */
export function describeMode(mode: string): string {
  return isMode(mode) ? t(`mode.${mode}.title`) : mode;
}

export function describeTeam(team: Team): string {
  const { symbol, name } = teamLook(team);
  return `${symbol}\u00a0${t(`team.${name}`)}`;
}

export function describeWinner({ name, team }: Omit<Winner, "id">): string {
  return team ? describeTeam(team) : isolateName(name);
}

/** Returns one line with the mode, and whatever else a player would want to know first. */
export function describeSettings(rules: Rules): string {
  const { wins, rounds, teams, bots, bot_level = "normal", tick_ms, lockstep, solo } = rules;
  const hasOwnSpeed = !lockstep && !solo && tick_ms !== USUAL_TICK_MS;
  const parts = [
    describeMode(rules.mode),
    wins && t("settings.wins", { count: wins }),
    rounds && t("settings.rounds", { count: rounds }),
    rules.round_ticks && t("settings.roundTicks", { count: rules.round_ticks }),
    teams && t("settings.teams", { count: teams }),
    hasOwnSpeed && t(tick_ms < USUAL_TICK_MS ? "newGame.speed.fast" : "newGame.speed.slow"),
    rules.walls !== "solid" && t(`settings.walls.${rules.walls}`),
    describeMap(rules),
    rules.powerups && t("newGame.powerups"),
    `${rules.width}×${rules.height}`,
    bots && t(`settings.bots.${bot_level}`, { count: bots }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function describeMap({ map = "none" }: Rules): string {
  if (typeof map !== "string") return t("settings.ownMap");
  return map === "none" ? "" : t("settings.map", { map: t(`map.${map}`) });
}

export function describeChampion(table: MatchTable): string {
  const champion = championOf(table);
  if (!champion) return t("match.tie");
  const name = champion.team ? describeTeam(champion.team) : isolateName(champion.names.join());
  return t("match.winner", { name });
}

/** Says what has happened so far, for a lobby. */
export function describeLobby({ round, isMatch, finished }: RoomState): string {
  if (!round?.number) return "";
  if (finished) return describeChampion(round);
  const { number, last_winner } = round;
  const outcome = last_winner
    ? t("lobby.lastWinner", { number, name: describeWinner(last_winner) })
    : t("lobby.lastDraw", { number });
  return isMatch ? t("lobby.paused", { outcome }) : outcome;
}

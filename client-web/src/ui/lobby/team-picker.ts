import { t } from "../../i18n/messages";
import type { RoomCommand } from "../../protocol/messages";
import type { Team } from "../../protocol/types";
import { teamNumbers } from "../../render/teams";
import type { RoomState } from "../../state/room-state";
import { describeTeam } from "../describe-match";
import { byId, createElement, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";
import { paintTeam } from "../swatch";

interface Side {
  readonly team: Team;
  readonly players: number;
  readonly own: boolean;
}

/** The lobby's buttons with which a player picks a side. */
export class TeamPicker {
  private readonly element = byId("team-picker");
  private readonly list: KeyedList<Side>;

  constructor(send: (command: RoomCommand) => void) {
    const createRow = ({ team }: Side) => createSide(team, () => send({ type: "team", team }));
    this.list = new KeyedList<Side>(this.element, ({ team }) => team, createRow);
  }

  update(room: RoomState): void {
    const { welcome, roster, spectator, shared } = room;
    // Players who share a device use the buttons beside their names.
    setVisible(this.element, welcome.rules.teams !== undefined && !spectator && !shared);
    const sides = teamNumbers(welcome.rules.teams).map((team) => ({
      team,
      players: roster?.players.filter((player) => player.team === team).length ?? 0,
      own: room.team === team,
    }));
    this.list.update(sides);
  }
}

function createSide(team: Team, onClick: () => void): Row<Side> {
  const element = createElement("button", "team-score", describeTeam(team));
  const count = createElement("small");
  element.append(" ", count);
  element.addEventListener("click", onClick);
  paintTeam(element, team);
  return {
    element,
    update({ players, own }) {
      element.setAttribute("aria-pressed", String(own));
      setText(count, t("lobby.teamSize", { count: players }));
    },
  };
}

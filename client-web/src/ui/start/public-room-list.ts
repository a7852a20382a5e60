import { isolate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { isolateName } from "../../i18n/names";
import type { HttpError, ListedRoom } from "../../net/http";
import type { JoinTarget } from "../../net/join-params";
import { describeMode } from "../describe-match";
import { byId, createElement, createRowButton, setChildren, setText, setVisible } from "../dom";
import { KeyedList, type Row } from "../keyed-list";

/** The first page's list of rooms to watch or join. */
export class PublicRoomList {
  private readonly note = byId("rooms-note");
  private readonly list: KeyedList<ListedRoom>;

  constructor(join: (target: JoinTarget) => void) {
    const createRow = ({ code }: ListedRoom) => createRoomRow(code, join);
    this.list = new KeyedList<ListedRoom>(byId("room-rows"), ({ code }) => code, createRow);
  }

  update(rooms: readonly ListedRoom[]): void {
    this.list.update(rooms);
    setText(this.note, t("start.noRooms"));
    setVisible(this.note, rooms.length === 0);
  }

  showFailure({ body }: HttpError): void {
    this.update([]);
    const problem = body?.code === "server_full" ? "full" : body ? "failed" : "unreachable";
    setText(this.note, t(`start.rooms.${problem}`));
  }
}

function createRoomRow(room: string, join: (target: JoinTarget) => void): Row<ListedRoom> {
  const element = createElement("li");
  const about = createElement("span", "about");
  const title = about.appendChild(createElement("span", "name"));
  const details = about.appendChild(createElement("span", "name note"));
  const watchButton = createRowButton(t("action.watch"), () => join({ room, spectate: true }));
  watchButton.setAttribute("aria-label", t("start.watchRoom", { room }));
  const joinButton = createRowButton(t("action.join"), () => join({ room }));
  joinButton.setAttribute("aria-label", t("start.joinRoom", { room }));
  return {
    element,
    update({ mode, players, max_players: max, host_name, teams }) {
      const game = describeMode(mode);
      setText(
        title,
        host_name ? t("start.hostedBy", { game, host: isolateName(host_name) }) : game,
      );
      const parts = [
        t("start.roomPlayers", { players, max }),
        teams && t("settings.teams", { count: teams }),
        isolate(room),
      ];
      setText(details, parts.filter(Boolean).join(" · "));
      setChildren(element, [about, watchButton, players < max && joinButton]);
    },
  };
}

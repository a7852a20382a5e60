import { displayName } from "../../i18n/names";
import type { RoomCommand } from "../../protocol/messages";
import type { RoomState } from "../../state/room-state";
import type { Announcer } from "../announcer";
import { byId, onSubmit, setVisible } from "../dom";
import { SkinPicker } from "../skin-picker";

/** The server limits the rate of changes, so the skins that a player only clicks past are not sent. */
const SKIN_DELAY_MS = 700;

/** The part of the lobby in which a player changes their name and skin. */
export class ProfileEditor {
  private readonly name = byId("profile-name", HTMLInputElement);
  private readonly skin = byId("profile-skin");
  private readonly watchButton = byId("profile-watch");
  private shownName: string | undefined;
  private skinTimer: number | undefined;

  constructor(announcer: Announcer, send: (command: RoomCommand) => void) {
    new SkinPicker(this.skin, announcer, (skin) => {
      clearTimeout(this.skinTimer);
      this.skinTimer = setTimeout(() => send({ type: "profile", skin }), SKIN_DELAY_MS);
    });
    onSubmit(byId("profile-form", HTMLFormElement), () => {
      send({ type: "profile", name: this.name.value });
    });
  }

  update(room: RoomState): void {
    const { welcome, spectator } = room;
    const { name } = room.member(welcome.id) ?? welcome;
    // What the player is typing stays until the server changes their name.
    if (name !== this.shownName) this.name.value = displayName(name);
    this.shownName = name;
    // A team's snakes all wear its skin.
    setVisible(this.skin, welcome.rules.teams === undefined);
    setVisible(this.watchButton, !spectator);
  }
}

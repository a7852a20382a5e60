import { t } from "../../i18n/messages";
import { fetchRoom } from "../../net/http";
import type { RoomState } from "../../state/room-state";
import { byId, setText, setVisible } from "../dom";
import { MatchResults } from "./match-results";

/** Players hear of the last round just before the room's route shows it, so it may be asked again. */
const REPLAY_TRIES = 5;
const REPLAY_RETRY_MS = 1000;

/** The card that ends a match. */
export class PodiumCard {
  readonly element = byId("podium");
  private readonly results = new MatchResults(byId("podium-results"));
  private readonly waitingFor = byId("podium-wait");
  private readonly rematchButton = byId("rematch");
  private readonly settingsButton = byId("podium-settings");
  private shownMatch = "";

  update(room: RoomState): void {
    const { round, welcome, mayStart, mayHost } = room;
    if (!round) return;
    this.results.update(round, (id) => room.isLocal(id));
    setVisible(this.rematchButton, mayStart);
    setVisible(this.settingsButton, mayHost);
    setText(this.waitingFor, mayStart ? "" : t("match.waitingForRematch"));
    const match = `${welcome.room}.${round.match}`;
    if (match === this.shownMatch) return;
    this.shownMatch = match;
    this.results.showReplays(undefined);
    this.loadReplays(welcome.room, match, REPLAY_TRIES);
  }

  private async loadReplays(code: string, match: string, tries: number): Promise<void> {
    const room = await fetchRoom(code).catch(() => undefined);
    if (match !== this.shownMatch) return;
    if (room?.finished) this.results.showReplays(room);
    else if (tries > 1) setTimeout(() => this.loadReplays(code, match, tries - 1), REPLAY_RETRY_MS);
  }
}

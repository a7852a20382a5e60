import type { Death, Delta } from "../../protocol/types";

/** A snake that appears in a replay, and its death if it died. */
export interface Participant {
  readonly id: number;
  readonly name: string;
  readonly bot: boolean;
  /** Its greatest length. */
  score: number;
  death?: Death & { readonly frame: number };
}

/** The snakes of a replay, as far as it has been read. */
export class Participants {
  readonly byId = new Map<number, Participant>();
  /** Those who played. The others left during the countdown, or gave their place to a person. */
  readonly players = new Set<Participant>();

  /** In a one-player game, this is the player. */
  get first(): Participant | undefined {
    return this.byId.values().next().value;
  }

  record({ snakes = [], moves = [], deaths = [] }: Delta, frame: number): void {
    for (const { id, name, bot = false, length, still } of snakes) {
      const participant = this.byId.get(id) ?? { id, name, bot, score: length };
      participant.score = Math.max(participant.score, length);
      this.byId.set(id, participant);
      if (!still) this.players.add(participant);
    }
    for (const move of moves) {
      const participant = move[3] === undefined ? undefined : this.byId.get(move[0]);
      if (participant) participant.score = Math.max(participant.score, move[3] ?? 0);
    }
    for (const death of deaths) {
      const participant = this.byId.get(death.id);
      if (!participant) continue;
      participant.death = { ...death, frame };
      this.players.add(participant);
    }
  }

  /** Finds who set a score. A second Ann plays as "Ann 2", but her score counts under "Ann". */
  scorer(name: string, score: number): Participant | undefined {
    const namesakes = [...this.byId.values()].filter(
      (it) => !it.bot && (it.name === name || it.name.replace(/ \d+$/, "") === name),
    );
    return namesakes.find((it) => it.score === score) ?? namesakes[0];
  }
}

import { Memory } from "../memory";

/** The way into a game. Without a `room`, it is quick play. */
export interface Ticket {
  readonly name: string;
  readonly room?: string | undefined;
  readonly mode?: string | undefined;
  readonly spectate?: boolean | undefined;
  /** The place that the server gave, once it has. */
  readonly place?: { readonly room: string; readonly resume: string } | undefined;
}

/** The game that this tab is in. */
export const heldTicket = new Memory<Ticket>("sessionStorage", "ticket");

/** Kept apart from the ticket, so that a host who leaves and comes back is the host again. */
export function hostToken(room: string): Memory<string> {
  return new Memory("sessionStorage", `host.${room}`);
}

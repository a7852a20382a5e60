import type {
  ChangeProfile,
  ChooseTeam,
  ClientMessage,
  Configure,
  Delta,
  HandOver,
  Lock,
  Pause,
  React,
  Readmit,
  Rematch,
  Remove,
  ServerMessage,
  Spectate,
  Start,
} from "./types";

/** Lets an optional field be `undefined`, which `JSON.stringify` leaves out. */
export type Outgoing<Message> = {
  [Field in keyof Message]: undefined extends Message[Field]
    ? Message[Field] | undefined
    : Message[Field];
};

export type OutgoingMessage = Outgoing<ClientMessage>;
export type Send = (message: OutgoingMessage) => void;

/** A server message as the client's code gets it: each `delta` has become the `state` it leads to. */
export type RoomMessage = Exclude<ServerMessage, Delta>;

/** What a member asks of the room from one of its cards. */
export type RoomCommand =
  | Start
  | Rematch
  | Pause
  | Configure
  | Lock
  | HandOver
  | Remove
  | Readmit
  | Spectate
  | ChangeProfile
  | ChooseTeam
  | React;

import { followDevice } from "./input/device";
import { chosenBoard, chosenReplay } from "./net/address";
import { openPlay } from "./play/page";
import { openReplay } from "./replay/page";
import { openScores } from "./scores/page";
import { listenToEscape } from "./screens/cards";

listenToEscape();
followDevice();

const replay = chosenReplay(location.href);
const board = chosenBoard(location.href);
if (replay !== undefined) openReplay(replay);
else if (board) openScores(board);
else openPlay();

import { MAX_STEPS_PER_TICK } from "../netcode/snake-pose";
import type { Rules } from "../protocol/types";
import { clamp, type Point } from "../state/geometry";
import type { Box } from "./camera";
import { PALETTE } from "./palette";

// The server sends the cells within this many of the head, or the whole of a side that is this short.
const VIEW_REACH = 24;
const MAX_WHOLE_SIDE = 64;
/** The drawn head can be a tick's steps away from the server's. */
const SURE_REACH = VIEW_REACH + 0.5 - MAX_STEPS_PER_TICK;
const FADE_CELLS = 1;

/** Returns the part of the plane that the server is sure to have told a viewer at `focus` about. */
export function knownArea([x, y]: Point, rules: Rules): Box {
  const span = (focus: number, side: number): Point => {
    if (side <= MAX_WHOLE_SIDE) return [-Infinity, Infinity];
    if (rules.walls === "wrap") return [focus - SURE_REACH, focus + SURE_REACH];
    // Near a wall the server's view keeps its size, and so reaches further the other way.
    const middle = clamp(focus, VIEW_REACH, side - 1 - VIEW_REACH);
    return [Math.min(focus, middle) - SURE_REACH, Math.max(focus, middle) + SURE_REACH];
  };
  const [[left, right], [top, bottom]] = [span(x, rules.width), span(y, rules.height)];
  return { left, top, right, bottom };
}

/** A very wide or tall screen reaches past the known area. This hides that part, which looks empty. */
export function drawFog(ctx: CanvasRenderingContext2D, known: Box, screen: Box): void {
  const cover = (box: Box, [x, y]: Point, [dx, dy]: Point) => {
    if (box.right <= box.left || box.bottom <= box.top) return;
    const fade = ctx.createLinearGradient(x, y, x + dx * FADE_CELLS, y + dy * FADE_CELLS);
    fade.addColorStop(0, `${PALETTE.outside}00`);
    fade.addColorStop(1, PALETTE.outside);
    ctx.fillStyle = fade;
    ctx.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  };
  const [left, top] = [known.left + FADE_CELLS, known.top + FADE_CELLS];
  const [right, bottom] = [known.right - FADE_CELLS, known.bottom - FADE_CELLS];
  cover({ ...screen, right: left }, [left, 0], [-1, 0]);
  cover({ ...screen, left: right }, [right, 0], [1, 0]);
  cover({ ...screen, bottom: top }, [0, top], [0, -1]);
  cover({ ...screen, top: bottom }, [0, bottom], [0, 1]);
}

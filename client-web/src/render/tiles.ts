import type { Mode } from "../protocol/types";
import type { Point } from "../state/geometry";
import type { Scene } from "../state/scene";
import type { Box } from "./camera";
import { PALETTE } from "./palette";

/** How a one-player board looks. Sizes are pixels at the base size, and scale together. */
interface TileTheme {
  readonly tile: number;
  readonly gap: number;
  readonly border?: { readonly width: number; readonly colour: string };
  readonly ground: string;
  readonly empty: string;
  readonly head: string;
  readonly body: string;
  readonly food: string;
  readonly obstacle: string;
}

/** Classic keeps the colours and sizes of the original game. */
const THEMES: Partial<Record<Mode, TileTheme>> = {
  classic: {
    tile: 20,
    gap: 1,
    ground: "white",
    empty: "white",
    head: "red",
    body: "green",
    food: "blue",
    obstacle: "dimgray",
  },
};

const DEFAULT_THEME: TileTheme = {
  tile: 48,
  gap: 2,
  border: { width: 2, colour: PALETTE.safeWall },
  ground: PALETTE.floor,
  empty: PALETTE.grid,
  head: PALETTE.accent,
  body: "#5fae3a",
  food: PALETTE.food[1],
  obstacle: PALETTE.safeWall,
};

/** CSS pixels left free around the board. */
const EDGE = 4;

/** Draws the whole board in the middle of `area`, on whole pixels so that it stays sharp. */
export function drawTiles(ctx: CanvasRenderingContext2D, scene: Scene, area: Box): void {
  const { rules, snakes, food } = scene;
  const theme = THEMES[rules.mode] ?? DEFAULT_THEME;
  const { width, height } = ctx.canvas;
  const tile = tileSize(scene, area);
  const scaled = (base: number) => Math.max(1, Math.round((base * tile) / theme.tile));
  const [across, down] = [rules.width * tile, rules.height * tile];
  const gap = scaled(theme.gap);
  const inset = Math.floor(gap / 2);
  const fill = (colour: string, x: number, y: number, wide: number, high: number) => {
    ctx.fillStyle = colour;
    ctx.fillRect(x, y, wide, high);
  };
  // A path continues past a wrapping edge.
  const pixelOf = (at: number, side: number) => (((at % side) + side) % side) * tile + inset;
  const square = (colour: string, [x, y]: Point) =>
    fill(colour, pixelOf(x, rules.width), pixelOf(y, rules.height), tile - gap, tile - gap);

  ctx.resetTransform();
  fill(PALETTE.outside, 0, 0, width, height);
  ctx.translate(
    Math.floor((area.left + area.right - across) / 2),
    Math.floor((area.top + area.bottom - down) / 2),
  );
  if (theme.border) {
    const border = scaled(theme.border.width);
    fill(theme.border.colour, -border, -border, across + 2 * border, down + 2 * border);
  }
  fill(theme.ground, 0, 0, across, down);
  for (let y = 0; y < rules.height; y++) {
    for (let x = 0; x < rules.width; x++) square(theme.empty, [x, y]);
  }
  for (const { x, y, width: wide, height: high } of scene.obstacles) {
    fill(theme.obstacle, x * tile, y * tile, wide * tile, high * tile);
  }
  for (const { at } of food) square(theme.food, at);
  for (const { path, heading } of snakes) {
    for (const cell of path) square(theme.body, cell);
    square(theme.head, path[0]);
    // A square head shows no direction, so a mark shows a turn from the key press until the move.
    const [x, y] = path[0];
    const neck = path.find((point) => point[0] !== x || point[1] !== y);
    const [dx, dy] = [Math.round(Math.cos(heading)), Math.round(Math.sin(heading))];
    if (neck ? x - neck[0] === dx && y - neck[1] === dy : dx === 1) continue;
    const mark = Math.ceil(tile / 4);
    const shift = (sign: number) => Math.round(((1 + sign) * (tile - gap - mark)) / 2);
    fill(
      theme.ground,
      pixelOf(x, rules.width) + shift(dx),
      pixelOf(y, rules.height) + shift(dy),
      mark,
      mark,
    );
  }
}

function tileSize({ rules }: Scene, { left, top, right, bottom }: Box): number {
  const edges = 2 * EDGE * devicePixelRatio;
  const size = Math.min(
    (right - left - edges) / rules.width,
    (bottom - top - edges) / rules.height,
  );
  return Math.max(2, Math.floor(size));
}

import { cellKey } from "../protocol/cell-key";
import { DIRECTION_OFFSETS } from "../protocol/directions";
import type { Cell, Delta, Direction, Move, Rect, Rules, Snake, State } from "../protocol/types";

const DIRECTION_OF_LETTER: Record<string, Direction> = {
  u: "up",
  d: "down",
  l: "left",
  r: "right",
};

const EMPTY_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** A copy of one connection's view, kept up to date by the delta feed of docs/reference/protocol.md. */
export class Mirror {
  private bounds = EMPTY_RECT;
  private view = EMPTY_RECT;
  private snakes = new Map<number, Snake>();
  private food = new Map<number, Cell>();
  private obstacles: Rect[] | undefined;

  constructor(private readonly board: Pick<Rules, "width" | "height">) {}

  /** Returns an independent copy. It shares the snakes and cells, which are never modified. */
  copy(): Mirror {
    const copy = new Mirror(this.board);
    copy.bounds = this.bounds;
    copy.view = this.view;
    copy.obstacles = this.obstacles;
    copy.snakes = new Map(this.snakes);
    copy.food = new Map(this.food);
    return copy;
  }

  /** Returns the whole view after a delta. Later deltas do not modify the result. */
  apply(delta: Delta): State {
    return {
      ...this.update(delta),
      ...(this.obstacles && { obstacles: this.obstacles }),
      type: "state",
      bounds: this.bounds,
      view: this.view,
      snakes: [...this.snakes.values()],
      food: [...this.food.values()],
    };
  }

  /** Applies a delta without making the whole view. Returns its fields that need no mirror. */
  update({ whole, bounds, view, snakes, moves, food = [], eaten = [], ...others }: Delta) {
    if (whole) {
      this.snakes.clear();
      this.food.clear();
    }
    this.bounds = bounds ?? this.bounds;
    this.view = view ?? this.view;
    this.obstacles = others.obstacles ?? this.obstacles;
    this.updateSnakes(snakes, moves);
    for (const cell of eaten) this.food.delete(cellKey(cell));
    if (view) this.forgetFoodOutOfView();
    for (const cell of food) this.food.set(cellKey(cell), cell);
    return others;
  }

  private updateSnakes(wholeSnakes: Delta["snakes"] = [], moves: Move[] = []): void {
    const old = this.snakes;
    this.snakes = new Map();
    for (const { head, path, ...snake } of wholeSnakes) {
      this.snakes.set(snake.id, { ...snake, body: [head, ...this.walk(head, path)] });
    }
    for (const move of moves) {
      const snake = old.get(move[0]);
      if (snake && !this.snakes.has(snake.id)) this.snakes.set(snake.id, this.moved(snake, move));
    }
  }

  private moved(snake: Snake, { 1: steps, 2: cells, 3: length }: Move): Snake {
    const head = snake.body[0];
    const gained = head ? this.walk(head, steps).reverse() : [];
    return {
      ...snake,
      body: gained.concat(snake.body).slice(0, cells ?? snake.body.length),
      dir: DIRECTION_OF_LETTER[steps.slice(-1)] ?? snake.dir,
      length: length ?? snake.length,
    };
  }

  private forgetFoodOutOfView(): void {
    for (const cell of this.food.values()) if (!this.inView(cell)) this.food.delete(cellKey(cell));
  }

  /** Returns the cells that `letters` lead through, not counting `start`. */
  private walk(start: Cell, letters: string): Cell[] {
    const cells: Cell[] = [];
    let cell = start;
    for (const letter of letters) {
      const direction = DIRECTION_OF_LETTER[letter];
      if (!direction) throw new RangeError(`"${letter}" is not a direction`);
      const offset = DIRECTION_OFFSETS[direction];
      cell = this.wrap(cell[0] + offset[0], cell[1] + offset[1]);
      cells.push(cell);
    }
    return cells;
  }

  private inView(cell: Cell): boolean {
    const [x, y] = this.wrap(cell[0] - this.view.x, cell[1] - this.view.y);
    return x < this.view.width && y < this.view.height;
  }

  // This is also correct for walls that do not wrap, because there nothing crosses an edge.
  private wrap(x: number, y: number): Cell {
    const { width, height } = this.board;
    return [((x % width) + width) % width, ((y % height) + height) % height];
  }
}

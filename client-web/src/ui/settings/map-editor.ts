import { t } from "../../i18n/messages";
import { distance, lerpPoint, type Point } from "../../state/geometry";
import { byId, createElement } from "../dom";

/** The server stretches the drawing over the board. */
const SIDE = 15;
const BLANK = Array<string>(SIDE).fill(".".repeat(SIDE));

/** A grid on which to draw a map, by dragging or with the arrow keys and the space bar. */
export class MapEditor {
  private readonly grid = byId("map-cells");
  private readonly mirrored = byId("map-mirror", HTMLInputElement);
  private cells: HTMLElement[] = [];
  private width = SIDE;
  /** Whether the drag that is under way adds obstacles or removes them. */
  private adds = true;
  /** Where that drag was last seen. */
  private pointer: Point | undefined;

  constructor() {
    this.rows = BLANK;
    byId("map-clear").addEventListener("click", () => {
      this.rows = BLANK;
      this.reportInput();
    });
    this.grid.addEventListener("pointerdown", (event) => this.onPointer(event));
    this.grid.addEventListener("pointermove", (event) => this.onPointer(event));
    this.grid.addEventListener("pointerleave", () => {
      this.pointer = undefined;
    });
    this.grid.addEventListener("keydown", (event) => this.onKey(event));
    // The form may change its height in answer, which must not move the grid during a stroke.
    for (const type of ["pointerup", "keyup"])
      this.grid.addEventListener(type, () => this.reportInput());
  }

  get rows(): string[] {
    const text = this.cells.map((cell) => (isObstacle(cell) ? "#" : ".")).join("");
    return text.match(new RegExp(`.{${this.width}}`, "g")) ?? [];
  }

  set rows(rows: readonly string[]) {
    this.width = rows[0]?.length ?? SIDE;
    this.grid.classList.toggle("numbered", this.width <= SIDE);
    this.cells = rows.flatMap((row, y) => [...row].map((cell, x) => createCell(cell, x, y)));
    this.grid.style.setProperty("--columns", String(this.width));
    this.grid.replaceChildren(...this.cells);
  }

  /** A quick drag skips cells between two events, so the whole line between them is painted. */
  private onPointer({ type, buttons, clientX, clientY }: PointerEvent): void {
    const to: Point = [clientX, clientY];
    const from = type === "pointerdown" ? to : (this.pointer ?? to);
    this.pointer = buttons === 1 ? to : undefined;
    if (!this.pointer) return;
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const rows = this.cells.length / this.width;
    for (const [x, y] of pointsBetween(from, to)) {
      const column = Math.floor(((x - left) / width) * this.width);
      const row = Math.floor(((y - top) / height) * rows);
      const cell = column >= 0 && column < this.width && this.cells[row * this.width + column];
      if (!cell) continue;
      if (type === "pointerdown") this.adds = !isObstacle(cell);
      this.paint(cell, this.adds);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const cell = event.target as HTMLElement;
    const { width } = this;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (step) this.cells[this.cells.indexOf(cell) + step]?.focus();
    else this.paint(cell, !isObstacle(cell));
  }

  private paint(cell: HTMLElement, obstacle: boolean): void {
    const index = this.cells.indexOf(cell);
    const across = index + this.width - 1 - 2 * (index % this.width);
    const last = this.cells.length - 1;
    const indexes = this.mirrored.checked ? [index, across, last - index, last - across] : [index];
    for (const each of indexes) this.cells[each]?.setAttribute("aria-checked", String(obstacle));
  }

  /** The form hears of a change to the drawing as it does of one to any other field. */
  private reportInput(): void {
    this.grid.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** Returns the points of a line, at most a pixel apart, and ending with `to`. */
function pointsBetween(from: Point, to: Point): Point[] {
  const length = Math.ceil(distance(from, to)) || 1;
  return Array.from({ length }, (_, index) => lerpPoint(from, to, (index + 1) / length));
}

function isObstacle(cell: HTMLElement): boolean {
  return cell.getAttribute("aria-checked") === "true";
}

function createCell(drawn: string, x: number, y: number): HTMLElement {
  const cell = createElement("span");
  // The first row and column are numbered, so that the place that an error names can be found.
  if (x === 0 || y === 0) cell.dataset.number = String(x + y + 1);
  cell.tabIndex = x + y === 0 ? 0 : -1;
  cell.setAttribute("role", "checkbox");
  cell.setAttribute("aria-checked", String(drawn === "#"));
  cell.setAttribute("aria-label", t("map.cell", { row: y + 1, column: x + 1 }));
  return cell;
}

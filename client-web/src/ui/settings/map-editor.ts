import { t } from "../../i18n/messages";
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

  constructor() {
    this.rows = BLANK;
    byId("map-clear").addEventListener("click", () => {
      this.rows = BLANK;
    });
    this.grid.addEventListener("pointerdown", (event) => this.onPointer(event));
    this.grid.addEventListener("pointermove", (event) => this.onPointer(event));
    this.grid.addEventListener("keydown", (event) => this.onKey(event));
  }

  get rows(): string[] {
    const text = this.cells.map((cell) => (isObstacle(cell) ? "#" : ".")).join("");
    return text.match(new RegExp(`.{${this.width}}`, "g")) ?? [];
  }

  set rows(rows: readonly string[]) {
    this.width = rows[0]?.length ?? SIDE;
    this.cells = rows.flatMap((row, y) => [...row].map((cell, x) => createCell(cell, x, y)));
    this.grid.style.setProperty("--columns", String(this.width));
    this.grid.replaceChildren(...this.cells);
  }

  private onPointer({ type, buttons, clientX, clientY }: PointerEvent): void {
    const cell = document.elementFromPoint(clientX, clientY);
    if (buttons !== 1 || !(cell instanceof HTMLElement) || !this.cells.includes(cell)) return;
    if (type === "pointerdown") this.adds = !isObstacle(cell);
    this.paint(cell, this.adds);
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
}

function isObstacle(cell: HTMLElement): boolean {
  return cell.getAttribute("aria-checked") === "true";
}

function createCell(drawn: string, x: number, y: number): HTMLElement {
  const cell = createElement("span");
  cell.tabIndex = x + y === 0 ? 0 : -1;
  cell.setAttribute("role", "checkbox");
  cell.setAttribute("aria-checked", String(drawn === "#"));
  cell.setAttribute("aria-label", t("map.cell", { row: y + 1, column: x + 1 }));
  return cell;
}

import { t } from "../../i18n/messages";
import { BUILT_IN_MAPS, type MapChoice } from "../../protocol/types";
import { PALETTE } from "../../render/palette";
import { byId, createElement, setVisible } from "../dom";
import { MapEditor } from "./map-editor";

type BuiltInMap = keyof typeof BUILT_IN_MAPS;
type Option = BuiltInMap | "none" | "rotate" | "drawn";

const NAMES = Object.keys(BUILT_IN_MAPS) as BuiltInMap[];
const rowsOf = (name: BuiltInMap) => BUILT_IN_MAPS[name].split(" ");

/** The form's choice of a map: a thumbnail for each, and an editor for the host's own. */
export class MapPicker {
  private readonly radios = new Map<Option, HTMLInputElement>();
  private readonly editor = new MapEditor();

  constructor() {
    this.add("none", createElement("span", "thumbnail"));
    this.add("rotate", createElement("span", "thumbnail", "↻"));
    for (const name of NAMES) this.add(name, createThumbnail(rowsOf(name)));
    this.add("drawn", createElement("span", "thumbnail", "✎"));
  }

  get value(): MapChoice {
    const [option = "none"] = [...this.radios].find(([, radio]) => radio.checked) ?? [];
    return option === "drawn" ? this.editor.rows : option;
  }

  set value(map: MapChoice) {
    const option = typeof map === "string" ? map : "drawn";
    if (typeof map !== "string") this.editor.rows = map;
    for (const [each, radio] of this.radios) radio.checked = each === option;
    this.showEditor();
  }

  /** Only a game of rounds can have a new map in each. */
  allowRotation(allowed: boolean): void {
    if (!allowed && this.value === "rotate") this.value = "none";
    const label = this.radios.get("rotate")?.parentElement;
    if (label) setVisible(label, allowed);
  }

  private add(option: Option, thumbnail: HTMLElement): void {
    const radio = createElement("input");
    Object.assign(radio, { type: "radio", name: "map", value: option });
    radio.addEventListener("input", () => {
      this.showEditor();
      if (option === "drawn") byId("map-cells").scrollIntoView({ block: "nearest" });
    });
    this.radios.set(option, radio);
    thumbnail.ariaHidden = "true";
    const label = createElement("label");
    label.append(radio, thumbnail, t(`map.${option}`));
    byId("maps").append(label);
  }

  private showEditor(): void {
    setVisible(byId("map-editor"), typeof this.value !== "string");
  }
}

function createThumbnail(rows: readonly string[]): HTMLElement {
  const canvas = createElement("canvas", "thumbnail");
  canvas.width = rows[0]?.length ?? 0;
  canvas.height = rows.length;
  const ctx = canvas.getContext("2d");
  if (!ctx) return canvas;
  ctx.fillStyle = PALETTE.safeWall;
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) if (cell === "#") ctx.fillRect(x, y, 1, 1);
  }
  return canvas;
}

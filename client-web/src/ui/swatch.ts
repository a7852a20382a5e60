/** Shows the colour of a snake or a team in HTML. */

import type { Team } from "../protocol/types";
import { colourOf, type SkinnedSnake } from "../render/skins";
import { teamLook } from "../render/teams";
import { createElement, setText } from "./dom";

/** Gives an element the team's colour, if there is a team, which the styles use as `--team`. */
export function paintTeam(element: HTMLElement, team: Team | undefined): void {
  element.style.setProperty("--team", team ? colourOf({ id: 0, team }) : null);
}

/** The mark beside a name: the symbol of the snake's team, or else a dot of its colour. */
export class Swatch {
  readonly element = createElement("span", "swatch");

  update(snake: SkinnedSnake): void {
    const { element } = this;
    element.style.color = colourOf(snake);
    element.classList.toggle("symbol", snake.team !== undefined);
    setText(element, snake.team ? teamLook(snake.team).symbol : "");
  }
}

// Draws client-web/src/preview.png, the picture on a link's preview card. It has no text, because a
// host may rename the game. Run it from the project's root: node scripts/visual/preview.js

import { openProfile } from "../../tests/support/browser/browser.js";
import { withCleanup } from "./cleanup.js";

const [WIDTH, HEIGHT, CELL] = [1200, 630, 70];

/** Some chats crop the picture to the square in its middle, so the green snake lies there. */
const SNAKES = [
  { colour: "#a8f552", path: "M5 7H10V4H6V1H10", head: [10, 1], degrees: 0 },
  { colour: "#ff6b9d", path: "M-1 7H2V4H3V2", head: [3, 2], degrees: -90 },
  { colour: "#4cc9f0", path: "M18 2H15V4H13V7H15V6", head: [15, 6], degrees: -90 },
];
const FOOD = ["12 1", "8 6", "0 4", "1 0", "16 5", "14 0", "12 8"];

const snake = ({ colour, path, head, degrees }) => `
  <path d="${path}" stroke="${colour}" stroke-width="0.8"/>
  <g transform="translate(${head}) rotate(${degrees})">
    <circle r="0.48" fill="${colour}"/>
    <path d="M0.08 -0.2h0M0.08 0.2h0" stroke="#fff" stroke-width="0.32"/>
    <path d="M0.14 -0.2h0M0.14 0.2h0" stroke="#070a14" stroke-width="0.17"/>
  </g>`;

const picture = `
  <body style="margin: 0; background: #101729">
  <svg width="${WIDTH}" height="${HEIGHT}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <pattern id="grid" x="5" width="${CELL}" height="${CELL}" patternUnits="userSpaceOnUse">
      <path d="M0 ${CELL}V0H${CELL}" stroke="#1d2742" stroke-width="4"/>
    </pattern>
    <rect width="100%" height="100%" fill="url(#grid)"/>
    <g transform="translate(40 35) scale(${CELL})">
      <path d="${FOOD.map((cell) => `M${cell}h0`).join("")}" stroke="#ffd166" stroke-width="0.45"/>
      ${SNAKES.map(snake).join("")}
    </g>
  </svg>`;

await withCleanup(async (run) => {
  const profile = await openProfile(run, { viewport: { width: WIDTH, height: HEIGHT } });
  const page = await profile.newPage();
  await page.setContent(picture);
  await page.screenshot({ path: "client-web/src/preview.png" });
});

export const PALETTE = {
  beyond: "#070a14",
  floor: "#0e1527",
  grid: "#182139",
  seam: "#33426b",
  deadlyWall: "#ff4d6d",
  doomed: "#ff4d6d38",
  hazard: "#1a0e1b",
  safeWall: "#7f93c9",
  crowd: "#6f8bff",
  ink: "#070a14",
  accent: "#a8f552",
  text: "#eef2ff",
  food: ["#ffd166", "#ffa46b", "#ffe9a8", "#ff8fc2", "#7fe3ff"],
} as const;

const OWN = "#a8f552";
/** No rival is green: that belongs to the player's own snake. */
const RIVALS = [
  "#4cb8ff",
  "#ff6b9d",
  "#a682ff",
  "#ff8f4c",
  "#35cfd9",
  "#f25f5c",
  "#6f8bff",
  "#e070e8",
] as const;

export function snakeColour(id: number, own: boolean): string {
  return own ? OWN : (RIVALS[id % RIVALS.length] ?? RIVALS[0]);
}

/** What the server says about itself, in the page's meta elements. */

import type { GameRules } from "../protocol/modes";

/** Returns the name that the host has given the game. */
export function siteTitle(): string {
  return metaContent("application-name") ?? document.title;
}

/** Returns the address of the page for links that go to other people. */
export function sharedPageUrl(): string {
  return metaContent("public-url") || location.href;
}

/** Returns whether the server listens on this machine alone, on a network, or in a container. */
export function reach(): "local" | "network" | "container" {
  const content = metaContent("reach");
  return content === "network" || content === "container" ? content : "local";
}

/** The server's default rules for each of its modes. */
export function modePresets(): readonly GameRules[] {
  return JSON.parse(metaContent("modes") ?? "[]");
}

/** Returns the URL of each translation by its language. The build names a file TAG-HASH.js. */
export function catalogueUrls(): Map<string, string> {
  const files = metaContent("catalogues")?.match(/\S+/g) ?? [];
  return new Map(
    files.map((file) => [file.replace(/-\w+\.js$/, ""), new URL(file, location.href).href]),
  );
}

function metaContent(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

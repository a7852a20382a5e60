/** Small helpers for the DOM. None parses HTML, so what a player wrote can only ever be text. */

/** Returns an element that the page's HTML is known to hold. */
export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

/** A `bdi` holds a name or a code, so the browser's translator must leave it alone. */
export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  text = "",
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  if (tag === "bdi") element.setAttribute("translate", "no");
  setText(element, text);
  return element;
}

/** Makes the small button of a row. Rows move, so it ignores the second half of a double click. */
export function createRowButton(text: string, onClick: () => void): HTMLElement {
  const button = createElement("button", "small", text);
  button.addEventListener("click", ({ detail }) => detail > 1 || onClick());
  return button;
}

/** Writes only if the text differs, so that a selection survives and a live region stays quiet. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent === text) return;
  // The split puts whatever `isolate` has wrapped at the odd indexes.
  const parts = text.split(/(\u2068.*?\u2069)/);
  if (parts.length === 1) element.textContent = text;
  else
    element.replaceChildren(...parts.map((part, index) => (index % 2 ? untranslated(part) : part)));
}

function untranslated(text: string): HTMLElement {
  const span = Object.assign(document.createElement("span"), { textContent: text });
  span.setAttribute("translate", "no");
  return span;
}

export function setVisible(element: HTMLElement, visible: boolean): void {
  element.toggleAttribute("hidden", !visible);
}

/** Points a link at `url`, or hides it if there is none. */
export function setLink(link: HTMLAnchorElement, url: string | undefined): void {
  if (url && link.href !== url) link.href = url;
  setVisible(link, Boolean(url));
}

/**
 * Makes `children` the children of `parent`, skipping those that are `false`. A browser takes the
 * focus and any click under way from an element that is moved, so the child that has them stays
 * where it is and the others move around it.
 */
export function setChildren(parent: Element, children: readonly (Element | false)[]): void {
  const wanted = new Set(children.filter((child) => child !== false));
  for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();

  const inUse =
    parent.querySelector(":scope > :active") ?? parent.querySelector(":scope > :focus-within");
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next || child === inUse) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function onSubmit(form: HTMLFormElement, submit: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

/** Copies the selected text, and returns whether that worked. */
export function copySelection(): boolean {
  // navigator.clipboard exists only in a secure context, which plain HTTP on a LAN is not.
  return document.execCommand("copy");
}

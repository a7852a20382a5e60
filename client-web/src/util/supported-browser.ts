/** Whether this browser can run the page. `ui/styles/old-browser.css` explains the test. */
export function isSupportedBrowser(): boolean {
  return CSS.supports("selector(:has(a))");
}

// @ts-check
"use strict";

const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player"));
const players = new Map([...roots].map((root) => [/** @type {Element} */ (root), startPlayer(root)]));

/** @type {?Element} Safari gives no focus to what is clicked, so keys cannot go by focus alone. */
let inUse = null;
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, (event) => { inUse = /** @type {Element} */ (event.target).closest(".solution"); });
}

function isOnScreen(/** @type {Element} */ root) {
  const { top, bottom } = root.getBoundingClientRect();
  return !root.closest("details:not([open])") && bottom > 0 && top < innerHeight;
}

/** Returns the player that keys go to: of those on screen, the one in the result in use, or else the first. */
function playerInUse() {
  const shown = [...roots].filter(isOnScreen);
  return players.get(shown.find((root) => inUse?.contains(root)) ?? shown[0]);
}

/** Reports whether the control in focus has its own use for a key. */
function isTaken(/** @type {Element} */ focused, /** @type {string} */ key) {
  if (key === "Space") return focused.matches("button, summary, select, pre");
  return /^(Arrow|Home|End)/.test(key) && focused.matches("select, pre");
}

document.addEventListener("keydown", (event) => {
  const focused = /** @type {Element} */ (event.target);
  const action = playerInUse()?.[KEYS[event.code]];
  if (!action || isTaken(focused, event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

function openResult(/** @type {string} */ hash) {
  const result = document.getElementById(hash.slice(1));
  if (!result?.matches(".solution")) return;
  result.setAttribute("open", "");
  result.querySelector("summary")?.focus();
  result.scrollIntoView();
}

/** Brings the first marked line of each listing into its box. */
function showMarkedLines() {
  for (const listing of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".listing"))) {
    const marked = /** @type {?HTMLElement} */ (listing.querySelector(".marked"));
    if (marked && listing.scrollTop === 0) listing.scrollTop = marked.offsetTop - listing.clientHeight / 2;
  }
}

document.addEventListener("toggle", showMarkedLines, true);
showMarkedLines();
// A browser that follows such a link by itself may take the focus away again.
for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[href^='#']"))) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.pushState(null, "", link.hash);
    openResult(link.hash);
  });
  // Enter counts when it is let go. While it is down, it would close the result that gets the focus.
  link.addEventListener("keydown", (event) => { if (event.key === "Enter") event.preventDefault(); });
  link.addEventListener("keyup", (event) => { if (event.key === "Enter") link.click(); });
}
addEventListener("hashchange", () => openResult(location.hash));
addEventListener("load", () => openResult(location.hash));

async function copy(/** @type {Element} */ text) {
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return true;
  } catch {
    // A page that came by plain HTTP has no clipboard. At worst the text stays selected.
    getSelection()?.selectAllChildren(text);
    return document.execCommand("copy");
  }
}

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".input button"))) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    if (await copy(button.previousElementSibling ?? button)) button.textContent = button.dataset.done ?? label;
  });
  button.addEventListener("blur", () => { button.textContent = label; });
}

document.getElementById("theme")?.addEventListener("click", () => {
  const page = document.documentElement.dataset;
  const dark = page.theme ? page.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  page.theme = dark ? "light" : "dark";
});

// Pocket mode: a black cover that only four taps, clockwise round its corners, will lift.

const CORNERS = "0,0 2,0 2,2 0,2"; // Columns and rows, with the screen in thirds.
const LONGEST_GAP_MS = 1500;

/** Shows `cover`, an element that lies over the whole page, until those taps come. */
export function pocket(cover) {
  const listening = new AbortController();
  const on = (type, listener) => cover.addEventListener(type, listener, { signal: listening.signal });
  let taps = [];
  let lastAt = 0;
  on("pointerdown", ({ clientX, clientY, isPrimary }) => {
    if (performance.now() - lastAt > LONGEST_GAP_MS) taps = [];
    lastAt = performance.now();
    const place = [clientX / innerWidth, clientY / innerHeight].map((part) => Math.floor(3 * part));
    taps = isPrimary ? [...taps, place].slice(-4) : [];
  });
  // Not at first contact, or the same tap would press whatever lies behind.
  on("click", () => {
    if (taps.join(" ") !== CORNERS) return;
    listening.abort();
    cover.hidden = true;
    if (document.fullscreenElement) document.exitFullscreen();
  });
  on("contextmenu", (event) => event.preventDefault());
  cover.hidden = false;
  document.documentElement.requestFullscreen?.().catch(() => {}); // That hides the browser's own buttons.
}

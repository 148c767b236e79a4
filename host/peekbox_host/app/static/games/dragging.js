// Lets a mouse or a finger carry an element. A press that goes nowhere is a tap.

import { setVars } from "../dom.js";

const SLOP = 6; // Pixels.

export function draggable(element, { onTap, onMove, onDrop }) {
  let grip = null;

  element.addEventListener("pointerdown", (event) => {
    if (grip || event.button) return;
    grip = { pointer: event.pointerId, x: event.pageX, y: event.pageY, moved: false };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const [x, y] = [event.pageX - grip.x, event.pageY - grip.y];
    grip.moved ||= Math.hypot(x, y) > SLOP;
    if (!grip.moved) return;
    element.classList.add("carried");
    setVars(element, { x: `${x}px`, y: `${y}px` });
    onMove(event);
  });

  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, (event) => {
      if (grip?.pointer !== event.pointerId) return;
      const { moved } = grip;
      grip = null;
      element.classList.remove("carried");
      setVars(element, { x: "0px", y: "0px" });
      if (type === "pointercancel") onDrop(null);
      else if (moved) onDrop(event);
      else onTap();
    });
  }
}

// Drops the clicks that the user did not mean: the one that ends a drag, and the second of a double click or tap. By the time
// of that, another card or button often lies under the pointer.

const DOUBLE = { milliseconds: 350, pixels: 16 };

/** @type {{time: number, x: number, y: number, control: Element | null} | null} */
let first = null;
let hasDragged = false;

/** Capturing the pointer is not enough for WebKit, which still clicks on what was dragged. */
export function dropNextClick() {
  hasDragged = true;
}

addEventListener("pointerdown", () => (hasDragged = false), true);

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isByKey = event.detail === 0;
  if (isByKey || target.closest("label, input, select, textarea")) return;

  const click = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: target.closest("[data-repeats]") };
  const isSecond = first && Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE.pixels &&
    (event.detail === 2 || click.time - first.time < DOUBLE.milliseconds); // a phone's Safari counts no taps
  const isMeant = !hasDragged && (!isSecond || (click.control !== null && click.control === first?.control));
  first = isMeant ? click : null;
  hasDragged = false;
  if (isMeant) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// A double click acts once. By its second half, another row may have slid under the pointer.

const CONTROLS = "button, a, summary, [role=button], [role=option], .tick, .checkbox, .backdrop";
const DOUBLE_MS = 400;
const FINGER_PIXELS = 24;

type Click = { control: Element; x: number; y: number; at: number };

/**
 * Ignore the second click of every double click in the page. A control that is meant to be pressed
 * several times in a row opts out with `data-repeats`.
 */
export function guardDoubleClicks() {
  let last: Click | undefined;
  let byTouch = false;

  function onClick(event: MouseEvent) {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    const byKeyboard = event.detail === 0;
    if (!control || byKeyboard) return;
    const click = { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
    const repeats = control === last?.control && control.hasAttribute("data-repeats");
    // Safari counts no taps. And no hand aims at a second box as fast as the rows can move.
    const timed = byTouch || control.matches(".tick");
    const isSecond = event.detail > 1 || (timed && last && hitsNewcomer(last, click));
    if (isSecond && !repeats) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = click;
    }
  }

  function notePointer(event: PointerEvent) {
    byTouch = event.pointerType === "touch";
  }

  window.addEventListener("pointerdown", notePointer, { capture: true });
  window.addEventListener("click", onClick, { capture: true });
}

/** Whether a like control has just taken the place of the one that was clicked. */
function hitsNewcomer(first: Click, second: Click) {
  const near = Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PIXELS;
  const alike = second.control.className === first.control.className;
  return near && alike && second.control !== first.control && second.at - first.at < DOUBLE_MS;
}

// Keeps a tap from doing something twice, or something that the finger was not aimed at.

(() => {
  /** Longer than a double tap, and shorter than seeing a new control and choosing it. */
  const REST_MS = 400;
  /** How far the second tap of a double tap strays from the first. */
  const STRAY_PX = 24;
  const CONTROLS = "button, a, [role=button], .question > img";
  /** A tap changes these too, but two taps on one of them are two choices. */
  const TICKS = "label:has([type=checkbox], [type=radio]), [type=checkbox], [type=radio]";
  const root = document.documentElement;

  /** @type {{ x: number, y: number, until: number } | undefined} */
  let spot;
  /** @type {Set<Element>} */
  const resting = new Set();
  let holdTimer = 0;
  let frame = 0;
  /** @type {Element | null} */
  let clicked = null;

  /** @param {EventTarget | null | undefined} target */
  const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

  /** @param {EventTarget | null | undefined} target */
  const pressedBy = (target) =>
    target instanceof Element ? target.closest(`${CONTROLS}, ${TICKS}`) : null;

  function wake() {
    for (const control of resting) control.removeAttribute("data-resting");
    resting.clear();
  }

  /** Whatever slides under the finger rests too: the next row's button, or a sheet's. */
  function restWhatIsUnder() {
    // The spot stays, since on a busy page a second tap is handled long after it was made.
    if (!spot || performance.now() > spot.until) return wake();
    const control = pressedBy(document.elementFromPoint(spot.x, spot.y));
    if (control) {
      control.setAttribute("data-resting", "");
      resting.add(control);
    }
    frame = requestAnimationFrame(restWhatIsUnder);
  }

  /** @param {MouseEvent} tap */
  function isSecondTap(tap) {
    if (!spot || tap.timeStamp > spot.until) return false;
    if (Math.hypot(tap.clientX - spot.x, tap.clientY - spot.y) > STRAY_PX) return false;
    // A neighbour of the control that was tapped is a choice of its own.
    const box = pressedBy(tap.target)?.getBoundingClientRect();
    const { x, y } = spot;
    if (box) return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return !(tap.target instanceof Element && tap.target.closest("input, textarea, select, label"));
  }

  addEventListener(
    "click",
    (tap) => {
      // A key, or a screen reader, presses exactly what it means to.
      if (tap.detail === 0) return;
      if (isSecondTap(tap)) {
        tap.preventDefault();
        return tap.stopImmediatePropagation();
      }
      const control = controlOf(tap.target);
      // A sheet hands the focus back to the control that opened it.
      if (!control?.closest("dialog")) clicked = control;
      cancelAnimationFrame(frame);
      wake();
      spot = undefined;
      if (!control || control.closest("[data-repeats]")) return;
      spot = { x: tap.clientX, y: tap.clientY, until: tap.timeStamp + REST_MS };
      frame = requestAnimationFrame(restWhatIsUnder);
    },
    { capture: true },
  );

  // A click leaves the focus on its control, and Space is a host's key for something else.
  addEventListener(
    "keydown",
    ({ key }) => {
      const isClicked = clicked === document.activeElement && !clicked?.closest("dialog");
      if (isClicked && [" ", "Enter"].includes(key) && clicked instanceof HTMLElement)
        clicked.blur();
      if (key === "Tab") clicked = null;
    },
    { capture: true },
  );

  Object.assign(window, {
    stihiaTaps: {
      hold() {
        root.setAttribute("data-resting", "");
        clearTimeout(holdTimer);
        holdTimer = setTimeout(() => root.removeAttribute("data-resting"), REST_MS);
      },
      /** The control whose press is being handled right now, if any. */
      pressed() {
        const event = window.event;
        if (event?.type === "click") return controlOf(event.target);
        const form = event?.type === "submit" && event.target;
        return form instanceof Element ? form.querySelector("button:not([type=button])") : null;
      },
    },
  });
})();

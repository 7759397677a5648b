// What a careful eye would object to in the page as it stands. `least` is the smallest target, in pixels.
async (least) => {
  await document.fonts.ready;
  const RAW =
    /\{\d\}|\[object|\b(?:undefined|null|NaN|[a-z]+_[a-z]+|[LETARF]\d+|(?:ship|slot|bay|stop|cockpit-)\d+)\b/g;
  const CONTROLS = "button:enabled:not([aria-disabled=true]), a[href], select, label:has(input)";
  // Cut short on purpose: older lines of the log, a long name, the start of a chat line. A tooltip
  // may not have been placed yet.
  const MAY_BE_CUT = ".sr-only, .ui-log-latest, bdi, .latest, svg, option, .ui-tip";
  const SLACK = 2;
  const found = new Set();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const named = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40);

  const frames = new Map();
  /** The boxes that cut off what lies in the element, and whether each can be scrolled. */
  function framesOf(element) {
    if (element === document.body) return [];
    if (!frames.has(element)) {
      const { overflowY, display } = getComputedStyle(element);
      const cuts = overflowY !== "visible" && display !== "contents";
      const own = { box: element.getBoundingClientRect(), scrolls: /auto|scroll/.test(overflowY) };
      const outer = element.matches("dialog, [popover]") ? [] : framesOf(element.parentElement);
      frames.set(element, cuts ? [own, ...outer] : outer);
    }
    return frames.get(element);
  }
  const pageScrolls = document.documentElement.scrollHeight > innerHeight;
  const screen = { box: new DOMRect(0, 0, innerWidth, innerHeight), scrolls: pageScrolls };
  const beside = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const beyond = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  function isCut(box, around) {
    const scrolling = around.findIndex(({ scrolls }) => scrolls);
    const fixed = scrolling < 0 ? around : around.slice(0, scrolling);
    return around.some((each) => beside(box, each.box)) || fixed.some((each) => beyond(box, each.box));
  }

  const labels = [...scope.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  for (const word of [scope.innerText, ...labels].join(" ").match(RAW) ?? [])
    found.add(`raw identifier: ${word}`);
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");

  const [texts, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest(MAY_BE_CUT)) continue;
    range.selectNode(texts.currentNode);
    const line = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const ink = new DOMRect(line.x, line.y + 2, line.width, line.height - 4);
    const holder = parent.closest(".btn, .gc-card, .gc-blueprint, .gc-action, .gc-panel, .ui-prompt");
    const within = holder ? [{ box: holder.getBoundingClientRect(), scrolls: false }] : [];
    if (line.width && isCut(ink, [...within, ...framesOf(parent), screen]))
      found.add(`clipped text: ${data.trim().slice(0, 40)}`);
  }

  for (const control of (scope.querySelector(".gc-menu") ?? scope).querySelectorAll(CONTROLS)) {
    if (!control.checkVisibility() || control.closest("[inert]")) continue;
    const box = control.getClientRects()[0];
    const around = [...framesOf(control.parentElement), screen];
    if (isCut(box, around)) found.add(`off screen: ${named(control)}`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const target = new DOMRect(x, y - least / 2 - SLACK, 0, least + 2 * SLACK);
    const scrolledAway = (frame) => frame.scrolls && (beyond(box, frame.box) || beyond(target, frame.box));
    if (around.some(scrolledAway) || isCut(box, around)) continue;
    const at = (right, down) => document.elementFromPoint(x + right, y + down);
    const hits = (...offset) => control.contains(at(...offset));
    const reach = (least - SLACK) / 2;
    // A tray that folds away, or a bar that the page scrolls under, may lie over the rest.
    const cover = at(0, 0)?.closest(".gc-tray, .gc-recap, .setup-start");
    if (cover && !cover.contains(control) && !control.matches(".gc-tray ~ * .due")) continue;
    if (!hits(0, 0)) found.add(`covered: ${named(control)}`);
    else if (!control.matches("p a, p .ui-link") && Math.min(box.width, box.height) < 2 * least) {
      const across = hits(-reach, 0) && hits(reach, 0);
      if (!(across && hits(0, -reach) && hits(0, reach))) found.add(`too small: ${named(control)}`);
    }
  }
  return [...found];
}

// What a careful eye would object to in the page as it stands. `least` is the smallest target, in pixels.
(least) => {
  const CONTROLS = ":is(button, a[href], select, label:has(input), [role=button])";
  const UNUSABLE = ":disabled, [aria-disabled=true], [inert] *";
  // Cut short on purpose: older lines of the log, a long name in a label, the start of a chat line,
  // and what flies across the screen. A tooltip may not have been placed yet.
  const MAY_BE_CUT = ".ui-log-latest, bdi:not(.ui-prompt *), .latest, .effects, .gc-art, option, .ui-tip";
  // These cut nothing off, but their words belong inside them.
  const HOLDERS = ".btn, .gc-card, .gc-blueprint, .gc-action, .gc-panel, .ui-prompt, .hint-bar, .lesson-bar";
  // A tray that folds away, or a bar that the page scrolls under, may lie over the rest.
  const MAY_COVER = ".gc-tray, .gc-recap, .setup-start, .open-pile, [popover]";
  const SLACK = 2;

  const found = new Set();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const squeezed = (text) => text.replace(/\s+/g, " ").trim().slice(0, 40);
  const named = (element) => squeezed(element.ariaLabel ?? element.textContent);

  const surroundings = new Map();
  /** The element and all that it lies in, with their styles. */
  function around(element) {
    if (element === document.body) return [];
    if (!surroundings.has(element)) {
      const outer = element.matches("dialog, [popover]") ? [] : around(element.parentElement);
      const { overflowX: x, overflowY: y, display, clipPath, position } = getComputedStyle(element);
      const own = { element, box: element.getBoundingClientRect(), x, y, clipPath, position };
      surroundings.set(element, display === "contents" ? outer : [own, ...outer]);
    }
    return surroundings.get(element);
  }
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !around(element).some(({ clipPath }) => clipPath === "inset(50%)");
  const screen = {
    element: document.documentElement,
    box: new DOMRect(0, 0, innerWidth, innerHeight),
    x: "hidden",
    y: document.documentElement.scrollHeight > innerHeight ? "auto" : "hidden",
  };
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  /** "cut" if a box is cut off for good, "scrolled" if only until something is scrolled. */
  function fate(box, frames) {
    let [scrolled, across, down] = [false, true, true];
    for (const { element, box: frame, x, y } of [...frames, screen]) {
      const beside = across && (box.left < frame.left - SLACK || box.right > frame.right + SLACK);
      const beyond = down && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK);
      // Only a row of things may scroll sideways, and a paragraph may not scroll at all.
      const row = scrolls(x) && element.scrollHeight <= element.clientHeight + SLACK;
      const column = scrolls(y) && !element.matches("p");
      if ((beside && x !== "visible" && !row) || (beyond && y !== "visible" && !column)) return "cut";
      scrolled ||= (beside && row) || (beyond && column);
      across &&= !(beside && row);
      down &&= !(beyond && column);
    }
    return scrolled && "scrolled";
  }

  function mayCover(top, control) {
    if (!document.body.contains(top)) return false;
    const sticky = around(top).find(({ position }) => position === "sticky")?.element;
    const cover = top.closest(MAY_COVER) ?? sticky;
    return Boolean(cover) && !cover.contains(control);
  }

  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");

  for (const panel of scope.querySelectorAll(".card, .choice, .btn:not(.gc-move)"))
    if (shown(panel) && panel.scrollHeight > panel.clientHeight + 2 * SLACK)
      found.add(`spills over: ${named(panel)}`);
  for (const panel of scope.querySelectorAll(".columns .panel:not(.note)")) {
    const floor = panel.closest("main").getBoundingClientRect().bottom;
    if (panel.getBoundingClientRect().bottom > floor + SLACK) found.add(`spills over: ${named(panel)}`);
  }

  const [texts, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || parent.closest(MAY_BE_CUT) || !shown(parent)) continue;
    range.selectNode(texts.currentNode);
    const line = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const ink = new DOMRect(line.x, line.y + 2, line.width, line.height - 4);
    const holder = parent.closest(HOLDERS);
    const frames = around(parent).map((frame) =>
      frame.element === holder && !scrolls(frame.y) ? { ...frame, x: "hidden", y: "hidden" } : frame,
    );
    if (line.width && fate(ink, frames) === "cut") found.add(`clipped text: ${squeezed(data)}`);
  }

  for (const control of (scope.querySelector(".gc-menu") ?? scope).querySelectorAll(CONTROLS)) {
    if (control.matches(UNUSABLE) || !shown(control)) continue;
    const box = control.getClientRects()[0];
    const frames = around(control.parentElement);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const name = named(control);
    if (!control.matches("label") && !/\p{L}{2}/u.test(name)) found.add(`named only: ${name}`);
    if (fate(box, frames) === "cut") found.add(`off screen: ${name}`);
    // Only a control in plain sight can be probed, by what answers around its middle.
    const target = new DOMRect(x, y - least / 2 - SLACK, 0, least + 2 * SLACK);
    if (fate(box, frames) || fate(target, frames) === "scrolled") continue;
    const at = (right, down) => document.elementFromPoint(x + right, y + down);
    const hits = (...offset) => {
      const top = at(...offset);
      return control.contains(top) || (mayCover(top, control) && !control.matches(".gc-tray ~ * .due"));
    };
    const reach = (least - SLACK) / 2;
    const reaches = () => hits(-reach, 0) && hits(reach, 0) && hits(0, -reach) && hits(0, reach);
    // A link within a sentence is as tall as the sentence.
    const inSentence = control.matches("p a, .rules-text a, .rules-id, p:not(.eyebrow) .ui-link");
    if (!hits(0, 0)) found.add(`covered: ${name}`);
    else if (!inSentence && Math.min(box.width, box.height) < 2 * least && !reaches())
      found.add(`too small: ${name}`);
  }
  return [...found];
}

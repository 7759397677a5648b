// What a player would find wrong with the screen as it stands. `least` is a control's least size.
(least) => {
  const flaws = [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const squeezed = (text) => text.replace(/\s+/g, " ").trim().slice(0, 50);
  const chain = (element) =>
    element ? [element, ...(element.matches("dialog") ? [] : chain(element.parentElement))] : [];
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !chain(element).some((each) => getComputedStyle(each).clipPath === "inset(50%)");

  /** Whether a box is cut off for good, or only until something is scrolled. */
  function cut(box, within) {
    const beyond = (frame) => ({
      x: box.left < frame.left - 2 || box.right > frame.right + 2,
      y: box.top < frame.top - 3 || box.bottom > frame.bottom + 3,
    });
    for (const each of chain(within)) {
      const style = getComputedStyle(each);
      const { x, y } = beyond(each.getBoundingClientRect());
      const ways = [x && style.overflowX, y && style.overflowY];
      if (ways.some((way) => way === "hidden" || way === "clip")) return "clipped";
      if (ways.some((way) => way === "auto" || way === "scroll")) return "scrolled";
    }
    const { x, y } = beyond(new DOMRect(0, 0, innerWidth, innerHeight));
    const long = document.documentElement.scrollHeight > innerHeight;
    return x || (y && !long) ? "off screen" : y && "scrolled";
  }

  for (const panel of root.querySelectorAll(".card, .choice, .btn"))
    if (shown(panel) && panel.scrollHeight > panel.clientHeight + 4)
      flaws.push(`spills over: "${squeezed(panel.textContent)}"`);

  for (const panel of root.querySelectorAll(".columns .panel:not(.note)"))
    if (panel.getBoundingClientRect().bottom > panel.closest("main").getBoundingClientRect().bottom + 2)
      flaws.push(`spills over: "${squeezed(panel.textContent)}"`);

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!text.data.trim() || holder.closest("option, .effects") || !shown(holder)) continue;
    const range = new Range();
    range.selectNode(text);
    const how = cut(range.getBoundingClientRect(), holder);
    // The log shows as many of its latest lines as there is room for.
    if (how && how !== "scrolled" && !holder.closest(".ui-log-latest"))
      flaws.push(`${how}: "${squeezed(text.data)}"`);
  }

  for (const control of root.querySelectorAll("button, a[href], select, [role=button]")) {
    if (!shown(control) || control.matches(":disabled, [aria-disabled=true]")) continue;
    const name = squeezed(control.ariaLabel ?? control.textContent);
    const box = control.getBoundingClientRect();
    const how = cut(box, control.parentElement);
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    if (!/\p{L}{2}/u.test(name)) flaws.push(`named only "${name}"`);
    if (how && how !== "scrolled") flaws.push(`${how}: the control "${name}"`);
    else if (!how && !control.contains(document.elementFromPoint(x, y))) {
      // A bar that sticks to the edge of a list covers its lines only until it is scrolled.
      const sticky = chain(document.elementFromPoint(x, y)).some(
        (each) => getComputedStyle(each).position === "sticky" || each.matches("[popover], .open-pile"),
      );
      if (!sticky) flaws.push(`covered: "${name}"`);
    }
    // A link within a sentence is as tall as the sentence. One alone may answer beyond its words.
    const reach = least / 2 - 1;
    const answers = ([right, down]) => document.elementFromPoint(x + right, y + down) === control;
    const reaches = () => [[-reach, 0], [reach, 0], [0, -reach], [0, reach]].every(answers);
    const excused = () =>
      control.matches("p:not(.eyebrow) .ui-link") || (control.matches(".ui-link") && (how || reaches()));
    if (Math.min(box.width, box.height) < least - 0.5 && !excused())
      flaws.push(`too small to tap: "${name}"`);
  }
  return flaws;
};

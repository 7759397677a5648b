/**
 * Text for screen readers only. At the start of a control it adds to the control's name, whereas an
 * `aria-label` would replace the visible text. It is a `dfn` because no game styles those.
 */
export function ScreenReaderText({ text }: { text: string }) {
  return <dfn class="sr-only">{text} </dfn>;
}

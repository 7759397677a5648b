/**
 * Words that only a screen reader gets. They lead a control's name: unlike an `aria-label`, they
 * leave what is printed on the control in it. No game's styles reach a `dfn`.
 */
export function Spoken({ text }: { text: string }) {
  return <dfn class="sr-only">{text} </dfn>;
}

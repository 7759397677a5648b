/** Props that make any element, a drawn one too, a button. Without a handler it is disabled. */
export function pressable(label: string, onPress?: () => void) {
  return {
    role: "button" as const,
    // In lower case, which is the only spelling that SVG knows.
    tabindex: 0,
    "aria-label": label,
    "aria-disabled": onPress ? undefined : true,
    onClick: onPress,
    onKeyDown(event: KeyboardEvent) {
      const pressed = event.key === "Enter" || event.key === " ";
      if (!onPress || !pressed || event.target !== event.currentTarget) return;
      event.preventDefault();
      event.stopPropagation();
      onPress();
    },
  };
}

/** Moves the keyboard, and the view if need be, to an element that is not a control. */
export function focusOn(element: HTMLElement | null | undefined, block: ScrollLogicalPosition = 'nearest'): void {
  if (!element) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

/** For a button that makes way for what it adds: reading goes on from the first new element. */
export function focusNextAdded(): void {
  const observer = new MutationObserver((changes) => {
    observer.disconnect();
    focusOn(changes.flatMap(({ addedNodes }) => [...addedNodes]).find((node) => node instanceof HTMLElement));
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

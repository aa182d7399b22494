/** A part of an address. One with a mangled percent sign names nothing. */
export function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return '';
  }
}

export function whenAddressNames(handle: (element: Element) => void): void {
  const look = (): void => {
    const element = document.getElementById(decoded(location.hash.slice(1)));
    if (element) handle(element);
  };
  look();
  addEventListener('hashchange', look);
}

/** Unfolds what hides the linked heading or row, in browsers that do not, and puts out a row that was rolled before. */
export function revealTargets(): void {
  whenAddressNames((element) => {
    for (const lit of element.closest('table')?.querySelectorAll('.lit') ?? []) lit.classList.remove('lit');
    const closed = [...document.querySelectorAll('details')].filter((fold) => !fold.open && fold.contains(element));
    for (const fold of closed) fold.open = true;
    if (closed.length > 0) element.scrollIntoView();
  });
}

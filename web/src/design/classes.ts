// The classes of an element, of which some depend on its state.

/** Join class names, leaving out those whose condition failed. */
export function classes(...names: (string | false | null | undefined)[]) {
  return names.filter(Boolean).join(" ");
}

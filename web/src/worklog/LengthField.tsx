// The field in which a length is typed.

import { Field } from "../design";
import { readMinutes } from "./minutes";
import { say } from "./words";

/** A required field named `length`. */
export function LengthField({ label }: { label: string }) {
  return <Field label={label} name="length" placeholder={say.lengthExample} size={12} required />;
}

/** Return the minutes that were typed, or throw an error that says how to write them. */
export function requireMinutes(typed = "") {
  const minutes = readMinutes(typed);
  if (minutes === undefined) throw new Error(say.notALength(typed));
  return minutes;
}

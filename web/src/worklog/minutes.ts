// Read a length as people type it.

const IN_HOURS = /^(\d+(?:[.,]\d+)?)(?:h|hrs?|hours?|heures?)(?:([0-5]?\d)(?:m|mn|mins?)?)?$/;
const AS_A_CLOCK = /^(\d+):([0-5]\d)$/;
const IN_MINUTES = /^(\d+)(?:m|mn|mins?|minutes?)?$/;

/** Return the minutes of "1h30", "1,5 h", "1:30", "90 min" or "90", else undefined. */
export function readMinutes(typed: string) {
  const text = typed.toLowerCase().replace(/\s/g, "");
  const [, hours, rest = "0"] = IN_HOURS.exec(text) ?? AS_A_CLOCK.exec(text) ?? [];
  if (hours) return Math.round(Number(hours.replace(",", ".")) * 60) + Number(rest);
  const [, minutes] = IN_MINUTES.exec(text) ?? [];
  return minutes ? Number(minutes) : undefined;
}

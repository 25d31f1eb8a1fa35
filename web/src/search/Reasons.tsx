// Show why a passage was found.

import type { Schema } from "../api";
import { say } from "./words";

type Hit = Schema["Hit"];

/** A word as the server compares it: without case or accents. */
function fold(word: string) {
  const plain = word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("ß", "ss");
}

/** A hit's excerpt, with the words that matched marked. */
export function Excerpt({ hit }: { hit: Hit }) {
  const matched = new Set(hit.reasons.map(({ word }) => word));
  const pieces = hit.excerpt.split(/([\p{L}\p{N}]+)/u);
  return (
    <span>
      {pieces.map((piece, at) =>
        matched.has(fold(piece)) ? <mark key={at}>{piece}</mark> : piece,
      )}
    </span>
  );
}

/** Say where each word was found, and which filters the passage meets. */
export function whyFound({ reasons, likeness }: Hit) {
  if (!reasons.length) return likeness === null ? say.beside : say.meaning;
  const places = new Set(reasons.map(({ place }) => place));
  const wordsAt = (at: string) =>
    reasons.filter(({ place }) => place === at).map(({ word }) => word);
  return [...places].map((place) => say[place](wordsAt(place).join(", "))).join(" · ");
}

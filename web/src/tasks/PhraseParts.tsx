// Under the quick add: which words were read as what, each with a way back to the title.

import { Undo2, X } from "lucide-react";
import type { Schema } from "../api";
import { Button } from "../design";
import { say } from "./words";

type Props = {
  reading: Schema["PhraseReading"];
  /** The words that were given back to the title. */
  kept: string[];
  onKeep: (words: string) => void;
  onReadAgain: (words: string) => void;
  onAddAnyway: () => void;
};

/** The title and the parts of a phrase, or what keeps it from being added. */
export function PhraseParts({ reading, kept, onKeep, onReadAgain, onAddAnyway }: Props) {
  const { title, parts, problem, unclear, fields } = reading;
  return (
    <>
      {problem ? <span className="problem">{problem}</span> : <strong>{title}</strong>}
      {unclear && <Button onClick={() => onKeep(unclear)}>{say.keepInTitle}</Button>}
      {problem && fields && <Button onClick={onAddAnyway}>{say.addAnyway}</Button>}
      {parts.map(({ start, words, meaning }) => (
        <button
          key={start}
          type="button"
          className="chip good phrase-part"
          title={say.giveBack}
          aria-label={say.readAs(words, meaning)}
          onClick={() => onKeep(words)}
        >
          <span>
            <span className="words">{words}</span> → {meaning}
          </span>
          <X aria-hidden />
        </button>
      ))}
      {kept.map((words) => (
        <button
          key={words}
          type="button"
          className="chip phrase-part"
          title={say.readAgain}
          aria-label={say.keptAs(words)}
          onClick={() => onReadAgain(words)}
        >
          <span>
            <span className="words">{words}</span> → {say.inTitle}
          </span>
          <Undo2 aria-hidden />
        </button>
      ))}
    </>
  );
}

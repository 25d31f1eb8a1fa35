// Take files that are dropped anywhere on the app.

import "./documents.css";
import { useEffect, useState } from "react";
import { keepFiles } from "./keep";
import { say } from "./words";

/** Keeps the files that are dropped on the window, and says so while they are held over it. */
export function DropZone() {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    function hold(event: DragEvent) {
      if (!isForTheVault(event)) return;
      event.preventDefault();
      setOver(true);
    }
    function leave(event: DragEvent) {
      if (!event.relatedTarget) setOver(false);
    }
    function drop(event: DragEvent) {
      setOver(false);
      if (!isForTheVault(event)) return;
      // Or the browser would leave the app, to show the file.
      event.preventDefault();
      keepFiles([...(event.dataTransfer?.files ?? [])]);
    }
    const listening = new AbortController();
    window.addEventListener("dragover", hold, listening);
    window.addEventListener("dragleave", leave, listening);
    window.addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="drop-zone" role="status">
        <p>{say.drop}</p>
      </div>
    )
  );
}

/** A form's own field for a file, such as a voice model's, keeps what is dropped on it. */
function isForTheVault({ dataTransfer, target }: DragEvent) {
  const isField = target instanceof HTMLInputElement && target.type === "file";
  return !isField && dataTransfer?.types.includes("Files");
}

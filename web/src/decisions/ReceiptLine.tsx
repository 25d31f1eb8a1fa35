// One change that was made, and the way to take it back.

import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { canUndo, type Receipt, undo } from "../api";
import { Button } from "../design";
import { common, formatInstant, origins, withFrenchSpaces } from "../locale";

type Props = { receipt: Receipt; today: string; children?: ReactNode };

/** A list item for one receipt, with a button to undo it where that is possible. */
export function ReceiptLine({ receipt, today, children }: Props) {
  const { summary, undone_by, origin } = receipt;
  return (
    <li className="row receipt">
      <div className="grow">
        <p className={undone_by ? "small as-typed struck" : "small as-typed"}>
          {withFrenchSpaces(summary)}
        </p>
        <p className="meta">
          <time>{formatInstant(receipt.at, today)}</time>
          {origin !== "person" && <span>{origins[origin]}</span>}
          {undone_by && <span>{common.undone}</span>}
        </p>
        {children}
      </div>
      {canUndo(receipt) && (
        <Button
          tone="quiet"
          icon={Undo2}
          label={common.undoThis(summary)}
          onClick={() => undo([receipt])}
        />
      )}
    </li>
  );
}

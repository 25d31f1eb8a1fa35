// Dialogs: in the middle of a wide screen, and a sheet under the thumb on a phone.

import { AlertDialog } from "@base-ui/react/alert-dialog";
import { Dialog as Base } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { common } from "../locale/common";
import { Button } from "./Button";

type Props = {
  title: string;
  onClose: () => void;
  initialFocus?: Base.Popup.Props["initialFocus"];
  children: ReactNode;
};

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({ title, onClose, initialFocus, children }: Props) {
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="backdrop" />
        <Base.Popup className="dialog" initialFocus={initialFocus}>
          <Base.Title>{title}</Base.Title>
          {children}
          <Base.Close className="button quiet icon dismiss" aria-label={common.close}>
            <X />
          </Base.Close>
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

type ConfirmProps = ComponentProps<typeof Button> & {
  question: string;
  consequence: string;
  verb: string;
};

/** A button that asks `question` in a dialog, and calls `onClick` only if the person confirms. */
export function Confirm({ question, consequence, verb, onClick, ...button }: ConfirmProps) {
  const [open, setOpen] = useState(false);
  const confirm = async () => {
    setOpen(false);
    await onClick?.();
  };
  return (
    <AlertDialog.Root open={open} onOpenChange={setOpen}>
      <Button {...button} onClick={() => setOpen(true)} />
      <AlertDialog.Portal>
        <AlertDialog.Backdrop className="backdrop" forceRender />
        <AlertDialog.Popup className="dialog narrow">
          <AlertDialog.Title>{question}</AlertDialog.Title>
          <AlertDialog.Description className="soft">{consequence}</AlertDialog.Description>
          <div className="actions end">
            <AlertDialog.Close className="button">{common.cancel}</AlertDialog.Close>
            <Button tone="danger" onClick={confirm}>
              {verb}
            </Button>
          </div>
        </AlertDialog.Popup>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

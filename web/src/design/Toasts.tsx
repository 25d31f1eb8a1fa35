// Where receipts and failures appear.

import { Toast } from "@base-ui/react/toast";
import { X } from "lucide-react";
import { common } from "../locale/common";
import { withFrenchSpaces } from "../locale/locale";

export const toasts = Toast.createToastManager();

const USUAL_MS = 8000;
const MS_PER_CHARACTER = 120;

/** Return how long a message stays. A long one, as when it names deadlines at risk, stays longer. */
export function timeToRead(text = "") {
  return Math.max(USUAL_MS, text.length * MS_PER_CHARACTER);
}

/** The place where the messages given to `toasts.add` appear. The app draws it once. */
export function Toasts() {
  return (
    <Toast.Provider toastManager={toasts} timeout={USUAL_MS} limit={2}>
      <Toast.Portal>
        <Toast.Viewport className="toasts" aria-label={common.messages}>
          <List />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function List() {
  return Toast.useToastManager().toasts.map((toast) => (
    <Toast.Root key={toast.id} toast={toast} className="toast">
      <Toast.Title render={<p className="as-typed" />}>
        {withFrenchSpaces(String(toast.title ?? ""))}
      </Toast.Title>
      <Toast.Action />
      <Toast.Close aria-label={common.close} aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}

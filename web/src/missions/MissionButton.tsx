// The button that opens the consent screen. With no skill, there is none.

import { Rocket } from "lucide-react";
import { type ComponentProps, lazy, Suspense, useState } from "react";
import { Button } from "../design";
import { useOffer } from "./offer";

const Consent = lazy(() => import("./Consent"));

type Props = ComponentProps<typeof Button> & { request?: string; skill?: string };

/** A button that opens the consent dialog with a request. It is hidden if the hub has no skill. */
export function MissionButton({ request = "", skill, ...button }: Props) {
  const [open, setOpen] = useState(false);
  const offer = useOffer();
  if (!offer.data?.skills.length) return null;
  const show = () => offer.refetch().then(() => setOpen(true));
  return (
    <>
      <Button icon={Rocket} onClick={show} {...button} />
      {open && (
        <Suspense>
          <Consent offer={offer.data} first={{ request, skill }} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}

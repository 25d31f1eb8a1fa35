// Learn whose workspace this is, then show it.

import { useQuery } from "@tanstack/react-query";
import { answer, api, signedOut } from "../api/client";
import type { Identity } from "../api/types";
import { Loaded } from "../design/Loaded";
import { Toasts } from "../design/Toasts";
import { locale } from "../locale/locale";
import { Shell } from "./Shell";
import { SignedOut } from "./SignedOut";

export function App() {
  const identity = useQuery({
    queryKey: ["workspace"],
    queryFn: async () => {
      const found = await answer(api.GET("/api/workspace"));
      localStorage.setItem("identity", JSON.stringify(found));
      return found;
    },
    // With the last one known, the app opens at once, and with no network.
    initialData: (): Identity | undefined =>
      JSON.parse(localStorage.getItem("identity") ?? "null") ?? undefined,
    initialDataUpdatedAt: 0,
  });
  Object.assign(locale, identity.data);
  document.documentElement.lang = locale.lang;

  if (signedOut.use()) return <SignedOut />;
  if (!identity.data) {
    return (
      <main className="page">
        <Loaded read={identity}>{() => null}</Loaded>
      </main>
    );
  }
  return (
    <>
      <Shell key={Object.values(locale).join()} />
      <Toasts />
    </>
  );
}

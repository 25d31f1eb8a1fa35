// What the hub offers. It is asked once a minute, and not after each change, as it may be slow.

import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api";

export function useOffer() {
  return useQuery({
    queryKey: ["offer"],
    queryFn: () => answer(api.GET("/api/missions/offer")),
    staleTime: "static",
    refetchInterval: 60_000,
  });
}

/** A hub that is out of reach still has its screen, which says so. */
export function useMissionsShown() {
  const offer = useOffer().data;
  return Boolean(offer?.skills.length || offer?.problem);
}

// What the hub offers. It is asked once a minute, and not after each change, as it may be slow.

import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "../api";

/** Read the skills that the hub offers, and the statements to which a person must agree. */
export function useOffer() {
  return useQuery({
    queryKey: ["offer"],
    queryFn: () => bodyOf(api.GET("/api/missions/offer")),
    staleTime: "static",
    refetchInterval: 60_000,
  });
}

/** Whether to list the Missions screen: the hub offers a skill, or has a problem to report. */
export function useMissionsShown() {
  const offer = useOffer().data;
  return Boolean(offer?.skills.length || offer?.problem);
}

// The missions on the hub, which are read again for as long as they are shown.

import { useQuery } from "@tanstack/react-query";
import { Rocket } from "lucide-react";
import { Link } from "wouter";
import { api, bodyOf, reads, type Schema, send, useDate } from "../api";
import { Button, Empty, Loaded, Notice, Page, toasts } from "../design";
import { common, formatInstant, screens, shortDuration } from "../locale";
import { MissionButton } from "./MissionButton";
import { useOffer } from "./offer";
import { say } from "./words";

const KEY = ["missions"];

/** With the hub out of reach, the server has only this device's rows: the others are kept. */
async function readMissions(): Promise<Schema["Missions"]> {
  const { missions, problem } = await bodyOf(api.GET("/api/missions"));
  const before = problem ? reads.getQueryData<Schema["Missions"]>(KEY)?.missions : undefined;
  const kept = (before ?? []).filter(({ id }) => !missions.some((each) => each.id === id));
  return { missions: [...missions, ...kept], problem };
}

/** The Missions screen: each mission's state, with buttons to cancel, repeat or open it. */
export default function Missions() {
  const read = useQuery({ queryKey: KEY, queryFn: readMissions, refetchInterval: 10_000 });
  return (
    <Page
      title={screens.missions}
      actions={<MissionButton tone="primary">{say.new}</MissionButton>}
    >
      <Loaded read={read}>
        {({ missions, problem }) => (
          <>
            {problem && <Notice tone="warning">{problem}</Notice>}
            {missions.length > 0 && (
              <ul className="rows card">
                {missions.map((mission) => (
                  <Mission key={mission.id} {...mission} />
                ))}
              </ul>
            )}
            {!missions.length && !problem && (
              <Empty icon={Rocket} title={say.none} text={say.about} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Mission(mission: Schema["Mission"]) {
  const { id, skill, status, said, steps, seconds, request, conversation_id } = mission;
  const title = mission.title ?? say.elsewhere;
  const offered = useOffer().data?.skills.find(({ name }) => name === skill);
  const going = status === "queued" || status === "running";
  async function cancel() {
    const own = { params: { path: { id } } };
    const { message } = await send(api.POST("/api/missions/{id}/cancel", own));
    toasts.add({ title: message });
  }
  return (
    <li className="row" aria-label={title}>
      <div className="grow">
        {title}
        <p className="meta">
          <span className="chip">{said}</span>
          <span>{offered?.title ?? skill}</span>
          <span>{say.steps(steps)}</span>
          <span>{formatInstant(mission.started_at, useDate())}</span>
          {seconds !== null && <span>{shortDuration(seconds)}</span>}
          {mission.cause && <span className="late">{mission.cause}</span>}
        </p>
      </div>
      {going && <Button onClick={cancel}>{common.cancel}</Button>}
      {request && !going && status !== "checking" && (
        <MissionButton tone="quiet" label={say.again} request={request} skill={skill} />
      )}
      {conversation_id && (
        <Link className="button" href={`/chat/${conversation_id}`}>
          {say.open}
        </Link>
      )}
    </li>
  );
}

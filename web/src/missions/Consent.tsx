// The one screen of consent. Any change to what would leave takes the tick away.

import "./missions.css";
import { useState } from "react";
import { api, bodyOf, messageOf, readAgain, type Schema, send, useRead } from "../api";
import { Button, Checkbox, Dialog, Loaded, Notice, Select, toasts, useAction } from "../design";
import { common, formatNumber } from "../locale";
import { say, types } from "./words";

const MOST = { items: 20, characters: 32_000, request: 4_000 };

type Props = {
  offer: Schema["MissionOffer"];
  first: { request: string; skill?: string };
  onClose: () => void;
};

/** The dialog in which the person picks what a mission may read, and agrees to send it. */
export default function Consent({ offer, first, onClose }: Props) {
  const names = Object.fromEntries(offer.skills.map((s) => [s.name, say.skillIn(s.title, s.mode)]));
  const [skill, setSkill] = useState(
    first.skill && first.skill in names ? first.skill : (offer.skills[0]?.name ?? ""),
  );
  const [request, setRequest] = useState(first.request);
  const [ids, setIds] = useState<string[]>([]);
  const [agreedTo, setAgreedTo] = useState("");
  const [failure, setFailure] = useState("");
  const [busy, run] = useAction((error) => {
    setFailure(messageOf(error));
    void readAgain();
  });
  const read = useRead(["pickable", skill], () =>
    api.GET("/api/missions/items", { params: { query: { skill } } }),
  );

  const chosen = (read.data?.items ?? []).filter(({ id }) => ids.includes(id));
  const size = chosen.reduce((sum, item) => sum + item.size, 0);
  const body = { skill, request, items: Object.fromEntries(chosen.map((i) => [i.id, i.version])) };
  const agreed = agreedTo === JSON.stringify(body);
  const over = chosen.length > MOST.items || size > MOST.characters;
  const toggle = (id: string) =>
    setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

  async function submit() {
    setAgreedTo("");
    const given = await bodyOf(
      api.POST("/api/missions/consent", { body: { ...body, agreed: true } }),
    );
    const { outcome, message } = await send(api.POST("/api/missions", { body: given }));
    if (outcome === "not_sent") return setFailure(message);
    toasts.add({ title: message, timeout: 15_000 });
    onClose();
  }

  return (
    <Dialog title={say.new} onClose={onClose}>
      <div className="form">
        <Select
          wide
          label={say.skill}
          options={names}
          value={skill}
          onChange={(event) => setSkill(event.target.value)}
        />
        <label className="field wide">
          <span>{say.request}</span>
          <textarea rows={3} value={request} onChange={(e) => setRequest(e.target.value)} />
        </label>
      </div>
      <Loaded read={read}>
        {({ items, message }) =>
          message ? (
            <p className="soft">{message}</p>
          ) : (
            <fieldset className="pickable card" aria-label={say.items}>
              {items.map(({ id, title, type, folder, size, refusal }) => (
                <Checkbox
                  key={id}
                  checked={ids.includes(id)}
                  disabled={Boolean(refusal) && !ids.includes(id)}
                  onChange={() => toggle(id)}
                >
                  {title}{" "}
                  <span className="small soft">
                    {[types[type], folder, refusal ?? say.characters(size)]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </Checkbox>
              ))}
            </fieldset>
          )
        }
      </Loaded>
      <p className="meta" role="status">
        <span className={request.length > MOST.request ? "late" : undefined}>
          {say.requestTotal(formatNumber(request.length), formatNumber(MOST.request))}
        </span>
        <span className={over ? "late" : undefined}>
          {say.totals(chosen.length, MOST.items, formatNumber(size), formatNumber(MOST.characters))}
        </span>
      </p>
      <Notice tone="warning">
        {offer.statements.map((statement) => (
          <p key={statement}>{statement}</p>
        ))}
      </Notice>
      <Checkbox checked={agreed} onChange={() => setAgreedTo(agreed ? "" : JSON.stringify(body))}>
        {say.agree}
      </Checkbox>
      {failure && <Notice tone="failure">{failure}</Notice>}
      <div className="actions end">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button tone="primary" disabled={!agreed} aria-busy={busy} onClick={() => run(submit)}>
          {say.send}
        </Button>
      </div>
    </Dialog>
  );
}

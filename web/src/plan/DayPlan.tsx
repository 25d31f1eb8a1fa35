// Today's plan: as it was validated, or as it is proposed.

import "./day.css";
import { CalendarCheck, Plus, Sun } from "lucide-react";
import { Link } from "wouter";
import { type Plan, Refusal, type Today } from "../api";
import { PlanCard } from "../decisions";
import { Button, Empty, Fold, ReadError } from "../design";
import { formatNumber } from "../locale";
import { Capacity, Overload } from "./Capacity";
import { adjustPlan, discardProposal, proposePlan, validatePlan } from "./plans";
import { Timeline } from "./Timeline";
import { say } from "./words";

/** Today's plan: its capacity, timeline and left-out tasks, with the card of any proposal. */
export function DayPlan({ today, offline }: { today: Today; offline: boolean }) {
  const { date, proposal, errors } = today;
  const plan = proposal?.plan ?? today.plan;
  const agreed = today.plan?.status !== "proposed";

  if (errors.plan) return <ReadError cause={errors.plan} />;
  if (!plan) {
    return (
      <Empty icon={Sun} title={say.noPlan} text={say.noPlanText}>
        <Button tone="primary" disabled={offline} onClick={() => proposePlan(date)}>
          {say.plan}
        </Button>
      </Empty>
    );
  }

  async function renewIfStale(error: unknown) {
    const isStale = error instanceof Refusal && error.status === 409;
    const renew = agreed ? adjustPlan : proposePlan;
    if (isStale) await renew(date);
    throw error;
  }

  const frozen = offline || plan.status === "closed";
  const hasBlocks = plan.blocks.some((block) => block.kind !== "protected");
  const hasWork = plan.blocks.some((block) => block.kind === "task");
  const proposesNothing = !hasWork && !proposal?.changes.length;
  const card = proposal && !offline && (agreed || !proposesNothing) && (
    <PlanCard
      proposal={proposal}
      agreed={agreed}
      onApprove={(choice) => validatePlan(date, choice).catch(renewIfStale)}
      onReject={() => discardProposal(date)}
    />
  );
  return (
    <div className="stack day">
      {errors.proposal && <ReadError cause={errors.proposal} />}
      <Capacity plan={plan} frozen={frozen} />
      <Overload plan={plan} offer={!proposal && !frozen} />
      {!agreed && card}
      {hasBlocks ? (
        <Timeline
          plan={plan}
          now={today.now}
          changed={agreed && proposal ? proposal.changes.map((change) => change.task_id) : []}
          frozen={frozen}
        />
      ) : !plan.capacity_min ? (
        <Empty icon={Sun} title={say.noBlocks} text={say.restDay} />
      ) : (
        <Empty
          icon={CalendarCheck}
          title={say.noBlocks}
          text={plan.left_out.length ? say.allLeftOut : say.noTasks}
        >
          <Link className="button" href="/tasks">
            {say.addTask}
          </Link>
        </Empty>
      )}
      <LeftOut plan={plan} frozen={frozen} />
      {agreed && card && <div className="pending">{card}</div>}
    </div>
  );
}

function LeftOut({ plan, frozen }: { plan: Plan; frozen: boolean }) {
  const total = plan.left_out_counts.reduce((sum, group) => sum + group.count, 0);
  if (!total) return null;
  return (
    <Fold summary={say.leftOut(total)}>
      <p className="meta">
        {plan.left_out_counts.map(({ code, count, reason }) => (
          <span key={code}>{`${formatNumber(count)} ${reason}`}</span>
        ))}
      </p>
      <ul className="rows">
        {plan.left_out.map(({ task_id, title, reason }) => (
          <li key={task_id} className="row">
            <div className="grow">
              {title}
              <p className="soft small">{reason}</p>
            </div>
            <Button
              icon={Plus}
              label={say.addToday(title)}
              disabled={frozen}
              onClick={() => adjustPlan(plan.date, { kind: "add", task_id })}
            />
          </li>
        ))}
      </ul>
    </Fold>
  );
}

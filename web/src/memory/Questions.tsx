// The questions of the gap report. One that is declined never comes back.

import "./memory.css";
import { api, change, type Schema, useRead } from "../api";
import { Button, Field, Form, Loaded, Section } from "../design";
import { say } from "./words";

/** The section in which Tenu asks what its memory lacks, or nothing if it has no question. */
export function Questions() {
  const read = useRead(["gaps"], () => api.GET("/api/memory/gaps"));
  return (
    <Loaded read={read}>
      {({ questions, completeness }) =>
        questions.length > 0 && (
          <Section
            title={say.questions}
            action={<span className="soft">{say.complete(completeness)}</span>}
          >
            <ul className="rows card">
              {questions.map((gap) => (
                <Question key={gap.id} {...gap} />
              ))}
            </ul>
          </Section>
        )
      }
    </Loaded>
  );
}

function Question({ id, question }: Schema["Gap"]) {
  const decline = () => change(api.POST("/api/memory/gaps/decline", { body: { id } }));
  return (
    <li className="question">
      <Form
        inline
        draft={`gap ${id}`}
        submit={say.answer}
        onSubmit={({ text = "" }) =>
          change(api.POST("/api/memory/gaps/answer", { body: { id, text } }))
        }
      >
        <Field label={question} name="text" required />
      </Form>
      <Button tone="quiet" onClick={decline}>
        {say.decline}
      </Button>
    </li>
  );
}

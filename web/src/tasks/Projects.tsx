// Projects and their next actions. Those that have none come first.

import { Folder, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, change, type Schema, useDate, usePages } from "../api";
import {
  Button,
  Dialog,
  Empty,
  Field,
  Form,
  Loaded,
  NoteLink,
  Section,
  ShowMore,
  type Values,
} from "../design";
import { common } from "../locale";
import { addPhrase } from "./adding";
import { tasksUrl } from "./links";
import { TaskLine } from "./TaskLine";
import { say } from "./words";

/** The Projects tab: each project's progress and next action, and a button that adds one. */
export function Projects() {
  const [adding, setAdding] = useState(false);
  const read = usePages(
    ["projects"],
    (query) => api.GET("/api/projects", { params: { query } }),
    500,
  );
  const close = () => setAdding(false);
  const add = ({ name = "", context }: Values) =>
    change(api.POST("/api/projects", { body: { name, context: context?.trim() || null } })).then(
      close,
    );
  const button = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {say.newProject}
    </Button>
  );
  return (
    <>
      <Loaded read={read}>
        {(all) =>
          all.length ? (
            <>
              <Groups projects={all} />
              <div className="actions">
                {button}
                <ShowMore read={read} />
              </div>
            </>
          ) : (
            <Empty icon={Folder} title={say.noProjects} text={say.noProjectsText}>
              {button}
            </Empty>
          )
        }
      </Loaded>
      {adding && (
        <Dialog title={say.newProject} onClose={close}>
          <Form onSubmit={add} draft="new project" about={say.newProject} submit={common.add}>
            <Field label={common.name} name="name" required />
            <Field label={say.context} name="context" />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Groups({ projects }: { projects: Schema["ProjectReport"][] }) {
  const others = projects.filter((each) => !each.no_next_action);
  const groups = {
    [say.noNextAction]: projects.filter((each) => each.no_next_action),
    [say.moving]: others.filter((each) => each.status === "active"),
    [say.resting]: others.filter((each) => each.status !== "active"),
  };
  const filled = Object.entries(groups).filter(([, group]) => group.length > 0);
  return filled.map(([title, group]) => (
    <Section key={title} title={title} count={group.length}>
      <ul className="projects">
        {group.map((project) => (
          <Project key={project.id} project={project} />
        ))}
      </ul>
    </Section>
  ));
}

function Project({ project }: { project: Schema["ProjectReport"] }) {
  const { name, path, open, done, next_action } = project;
  const today = useDate();
  const add = (title = "") => addPhrase({ text: title, keep: [] }, { project: name });
  return (
    <li className="card stack">
      <div className="actions">
        <h3 className="grow">
          <Link className="plain" href={tasksUrl({ project: name })}>
            {name}
          </Link>
        </h3>
        {project.context && <span className="chip">@{project.context}</span>}
        <span className="soft small">
          {open + done ? say.progress(done, open + done) : say.count(0)}
        </span>
        {path && <NoteLink path={path} />}
      </div>
      <progress aria-label={name} value={done} max={open + done || 1} />
      {next_action && <TaskLine task={{ ...next_action, project: null }} today={today} />}
      {project.no_next_action && (
        <Form
          onSubmit={({ title }) => add(title)}
          draft={`next action ${project.id}`}
          about={name}
          adds
          submit={common.add}
          inline
        >
          <Field label={say.whatNext} name="title" required />
        </Form>
      )}
    </li>
  );
}

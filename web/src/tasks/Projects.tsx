// Projects and their next actions. Those that have none come first.

import { Folder, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, change, type Schema, useDate, usePages } from "../api";
import { Button, Dialog, Empty, Field, Form, Loaded, More, NoteLink, Section } from "../design";
import { common } from "../locale";
import { tasksAt } from "./links";
import { TaskLine } from "./TaskLine";
import { say } from "./words";

export function Projects() {
  const [adding, setAdding] = useState(false);
  const read = usePages(
    ["projects"],
    (query) => api.GET("/api/projects", { params: { query } }),
    500,
  );
  const close = () => setAdding(false);
  const add = (name = "") => change(api.POST("/api/projects", { body: { name } })).then(close);
  const button = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {say.newProject}
    </Button>
  );
  const group = (title: string, projects: Schema["ProjectReport"][]) =>
    projects.length > 0 && (
      <Section title={title} count={projects.length}>
        <ul className="projects">
          {projects.map((project) => (
            <Project key={project.id} project={project} />
          ))}
        </ul>
      </Section>
    );
  return (
    <>
      <Loaded read={read}>
        {(all) =>
          all.length ? (
            <>
              {group(
                say.noNextAction,
                all.filter((each) => each.no_next_action),
              )}
              {group(
                say.moving,
                all.filter((each) => each.status === "active" && !each.no_next_action),
              )}
              {group(
                say.resting,
                all.filter((each) => each.status !== "active" && !each.no_next_action),
              )}
              <div className="actions">
                {button}
                <More read={read} />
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
          <Form
            onSubmit={({ name }) => add(name)}
            draft="new project"
            about={say.newProject}
            submit={common.add}
          >
            <Field label={common.name} name="name" required />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Project({ project }: { project: Schema["ProjectReport"] }) {
  const { name, path, open, done, next_action } = project;
  const today = useDate();
  const add = (title = "") => change(api.POST("/api/tasks", { body: { title, project: name } }));
  return (
    <li className="card stack">
      <div className="actions">
        <h3 className="grow">
          <Link className="plain" href={tasksAt({ project: name })}>
            {name}
          </Link>
        </h3>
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

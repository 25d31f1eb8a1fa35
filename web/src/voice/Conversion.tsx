// Voice conversion by an RVC server: its model and parameters, and the upload of a model.

import { api, type Schema, send, useRead } from "../api";
import { Checkbox, Field, Form, Notice, ReadError, Section, Select, toasts } from "../design";
import { common } from "../locale";
import { parameters, say } from "./words";

const RANGES = {
  rvc_f0_up_key: { min: -24, max: 24, step: 1 },
  rvc_index_rate: { min: 0, max: 1, step: 0.01 },
  rvc_filter_radius: { min: 0, max: 7, step: 1 },
  rvc_rms_mix_rate: { min: 0, max: 1, step: 0.01 },
  rvc_protect: { min: 0, max: 0.5, step: 0.01 },
};
const named = (names: string[]) => Object.fromEntries(names.map((name) => [name, name]));

type Props = { form: Schema["SetVoice"]; set: (values: Partial<Schema["SetVoice"]>) => void };

/** The fields that turn voice conversion on, and choose its model and parameters. */
export function Conversion({ form, set }: Props) {
  const models = useRead(["rvc"], () => api.GET("/api/voice/rvc-models"));
  return (
    <>
      <Checkbox checked={Boolean(form.rvc_on)} onChange={() => set({ rvc_on: !form.rvc_on })}>
        {say.convert}
      </Checkbox>
      {models.error && <ReadError cause={models.error.message} />}
      <Select
        label={say.model}
        options={named([form.rvc_model ?? "", ...(models.data ?? [])])}
        value={form.rvc_model ?? ""}
        onChange={(event) => set({ rvc_model: event.target.value })}
      />
      <Select
        label={parameters.rvc_f0_method}
        options={named(["rmvpe", "harvest", "crepe", "pm"])}
        value={form.rvc_f0_method ?? ""}
        onChange={(event) => set({ rvc_f0_method: event.target.value })}
      />
      {(Object.keys(RANGES) as (keyof typeof RANGES)[]).map((name) => (
        <Field
          key={name}
          label={parameters[name]}
          type="number"
          required
          {...RANGES[name]}
          defaultValue={form[name] ?? 0}
          onChange={(event) => set({ [name]: event.target.valueAsNumber })}
        />
      ))}
    </>
  );
}

/** The form that sends a voice model to the RVC server. */
export function Upload() {
  async function upload(_: unknown, form: HTMLFormElement) {
    const parts = { body: { name: "", pth: "" }, bodySerializer: () => new FormData(form) };
    await send(api.POST("/api/voice/rvc-models", parts));
    toasts.add({ title: say.uploaded });
    form.reset();
  }
  return (
    <Section title={say.addModel}>
      <Form submit={say.upload} onSubmit={upload}>
        <Notice tone="warning">{say.warning}</Notice>
        <Field label={common.name} name="name" required />
        <Field label=".pth" type="file" name="pth" accept=".pth" required />
        <Field label=".index" type="file" name="index" accept=".index" />
      </Form>
    </Section>
  );
}

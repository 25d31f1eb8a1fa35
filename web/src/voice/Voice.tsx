// Choose the voices and try them, or get what speech still lacks.

import "./voice.css";
import { useQuery } from "@tanstack/react-query";
import { Download, Square, Volume2 } from "lucide-react";
import { useState } from "react";
import { api, bodyOf, change, type Schema, send, showFailure } from "../api";
import { Button, Field, Form, Loaded, Notice, Select } from "../design";
import { Conversion, Upload } from "./Conversion";
import { useSpeaking } from "./Listen";
import { speak, stop } from "./speech";
import { languages, SAMPLES, say } from "./words";

/** The Voice tab: the voice settings, or what must be installed or downloaded first. */
export function Voice() {
  const [downloading, setDownloading] = useState(false);
  const read = useQuery({
    queryKey: ["voice"],
    queryFn: () => bodyOf(api.GET("/api/voice")),
    refetchInterval: downloading && 1000,
  });
  function download() {
    setDownloading(true);
    return send(api.POST("/api/voice/download")).finally(() => setDownloading(false));
  }
  return (
    <Loaded read={read}>
      {(found) => {
        if (downloading) return <Notice>{say.downloaded(found.megabytes)}</Notice>;
        if (!found.missing) return <Choices key={JSON.stringify(found.settings)} {...found} />;
        const get = found.missing === "model" && (
          <Button icon={Download} onClick={download}>
            {say.download}
          </Button>
        );
        return <Notice action={get}>{found.message}</Notice>;
      }}
    </Loaded>
  );
}

function Choices({ voices, settings, has_rvc }: Schema["Voices"]) {
  const [form, setForm] = useState(settings);
  const set = (values: Partial<Schema["SetVoice"]>) => setForm({ ...form, ...values });
  return (
    <>
      <Form onSubmit={() => change(api.PATCH("/api/voice", { body: form }))}>
        {(["en", "fr", "ja"] as const).map((language) => {
          const names = voices[language] ?? [];
          return (
            <div key={language} className="voice">
              <Select
                label={languages[language]}
                options={
                  names.length ? Object.fromEntries(names.map((n) => [n, n])) : { "": say.none }
                }
                disabled={!names.length}
                value={form[`voice_${language}`] ?? names[0]}
                onChange={(event) => set({ [`voice_${language}`]: event.target.value })}
              />
              {names.length > 0 && <Test language={language} form={form} />}
            </div>
          );
        })}
        <Field
          label={say.speed}
          type="number"
          min={0.5}
          max={2}
          step={0.05}
          required
          defaultValue={settings.voice_speed ?? 1}
          onChange={(event) => set({ voice_speed: event.target.valueAsNumber })}
        />
        {has_rvc && <Conversion form={form} set={set} />}
      </Form>
      {has_rvc ? <Upload /> : <p className="soft small">{say.noRvc}</p>}
    </>
  );
}

function Test({ language, form }: { language: keyof typeof SAMPLES; form: Schema["SetVoice"] }) {
  const on = useSpeaking(language);
  const script = {
    lang: language === "fr" ? language : ("en" as const),
    sentences: [SAMPLES[language]],
  };
  const start = () => void speak(language, script, form).catch(showFailure);
  return (
    <Button icon={on ? Square : Volume2} onClick={on ? stop : start}>
      {on ? say.stop : say.test}
    </Button>
  );
}

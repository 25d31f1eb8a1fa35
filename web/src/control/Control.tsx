// The control centre: what Tenu did, what it may do, and how it is set up.

import { useLocation } from "wouter";
import { Page } from "../design/Page";
import { screens } from "../locale/common";
import { Schedule } from "../schedule/Schedule";
import { say as schedule } from "../schedule/words";
import { Voice } from "../voice/Voice";
import { say as voice } from "../voice/words";
import { Delegations } from "./Delegations";
import { Devices } from "./Devices";
import { Log } from "./Log";
import { Overview } from "./Overview";
import { Runs } from "./Runs";
import { Settings } from "./Settings";
import { say } from "./words";

export default function Control() {
  const [location] = useLocation();
  const tabs = [
    ["/control", say.overview, Overview],
    ["/control/log", say.log, Log],
    ["/control/schedule", schedule.schedule, Schedule],
    ["/control/runs", say.runs, Runs],
    ["/control/delegations", say.delegations, Delegations],
    ["/control/devices", say.devices, Devices],
    ["/control/voice", voice.voice, Voice],
    ["/control/settings", screens.settings, Settings],
  ] as const;
  const [, , Tab] = tabs.find(([path]) => path === location) ?? tabs[0];
  return (
    <Page title={screens.control} tabs={Object.fromEntries(tabs)}>
      <Tab />
    </Page>
  );
}

// What surrounds every screen: the navigation, capture and the command palette.

import "./shell.css";
import { Compass } from "lucide-react";
import {
  Component,
  lazy,
  type ReactNode,
  Suspense,
  useDeferredValue,
  useEffect,
  useState,
} from "react";
import { Link, useLocation } from "wouter";
import { useServerEvents } from "../api";
import { Button, Empty, Notice, Page, useShortcuts } from "../design";
import { DropZone, OpenedDocument } from "../documents";
import {
  CaptureDialog,
  capturing,
  OtherVaultCaptures,
  openCapture,
  sendOutbox,
  UnsentCaptures,
} from "../inbox";
import { screens } from "../locale";
import { OpenedSource } from "../notes";
import { Notices } from "../reminders";
import { TimerBar } from "../worklog";
import { BottomBar, Sidebar } from "./Navigation";
import { screenAt } from "./screens";
import { say } from "./words";

const Palette = lazy(() => import("./Palette"));

/** The screen that the address names, with the navigation, banners and dialogs around it. */
export function Shell() {
  const [location] = useLocation();
  const [palette, setPalette] = useState(false);
  const screen = screenAt(location);
  const Screen = screen?.component ?? NotFound;

  // On opening, Capture comes first: the screen is drawn after the bar that holds its button.
  const drawn = useDeferredValue(true, false);

  useServerEvents(sendOutbox);
  useEffect(() => {
    if (screen) window.scrollTo(0, 0);
  }, [screen]);
  useEffect(() => void sendOutbox(), []);
  useShortcuts({ c: openCapture, "mod+k": () => setPalette(!palette) });

  return (
    <div className="shell">
      <Sidebar onPalette={() => setPalette(true)} />
      <main>
        <TimerBar />
        <UnsentCaptures />
        <OtherVaultCaptures />
        <Notices />
        <Boundary key={screen?.path}>{drawn && <Screen />}</Boundary>
      </main>
      <BottomBar onPalette={() => setPalette(true)} />
      {capturing.use() && <CaptureDialog />}
      <OpenedSource />
      <OpenedDocument />
      <DropZone />
      {palette && (
        <Boundary>
          <Palette onClose={() => setPalette(false)} />
        </Boundary>
      )}
    </div>
  );
}

function NotFound() {
  return (
    <Page title="Tenu">
      <Empty icon={Compass} title={say.nowhere}>
        <Link className="button" href="/">
          {screens.today}
        </Link>
      </Empty>
    </Page>
  );
}

/** A screen that fails to load or to draw leaves the rest of the app working. */
class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  render() {
    if (!this.state.error) return <Suspense>{this.props.children}</Suspense>;
    const reload = <Button onClick={() => location.reload()}>{say.reload}</Button>;
    return (
      <div className="page">
        <Notice tone="failure" action={reload}>
          <strong>{say.broken}</strong> {this.state.error.message}
        </Notice>
      </div>
    );
  }
}

// The navigation: a sidebar on a wide screen, and a bar under the thumb on a phone.

import { Ellipsis, Plus, Search } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { OWNER, useToday } from "../api";
import { Dialog } from "../design";
import { openCapture } from "../inbox";
import { common, locale, screens } from "../locale";
import { type Screen, screenAt, useScreens } from "./screens";
import { say } from "./words";

type Props = { onPalette: () => void };

/** The navigation of a wide screen: capture, the command palette, and a link to each screen. */
export function Sidebar({ onPalette }: Props) {
  return (
    <nav className="sidebar menu" aria-label={say.screens}>
      <div className="brand">
        <img src="/icon.svg" alt="" width="24" height="24" />
        <strong>Tenu</strong>
        <span className="soft small clip">
          {locale.user !== OWNER && `${locale.user} · `}
          {locale.vault}
        </span>
      </div>
      <button type="button" className="capture" onClick={openCapture}>
        <Plus />
        <span className="grow">{common.capture}</span>
        <kbd className="keys">C</kbd>
      </button>
      <button type="button" onClick={onPalette}>
        <Search />
        <span className="grow">{say.palette}</span>
        <kbd className="keys">{navigator.platform.startsWith("Mac") ? "⌘K" : "Ctrl K"}</kbd>
      </button>
      <hr />
      {useScreens().map((screen) => (
        <ScreenLink key={screen.path} screen={screen} />
      ))}
    </nav>
  );
}

/** The navigation of a phone: the main screens and capture, with the rest under "More". */
export function BottomBar({ onPalette }: Props) {
  const [more, setMore] = useState(false);
  const shown = useScreens();
  const inBar = shown.filter((each) => each.inBottomBar);
  const links = inBar.map((screen) => <ScreenLink key={screen.path} screen={screen} />);
  const search = () => {
    setMore(false);
    onPalette();
  };
  return (
    <nav className="foot" aria-label={say.screens}>
      {links.slice(0, 2)}
      <button type="button" className="capture" aria-label={common.capture} onClick={openCapture}>
        <Plus />
      </button>
      {links.slice(2)}
      <button type="button" onClick={() => setMore(true)}>
        <Ellipsis />
        {say.more}
      </button>
      {more && (
        <Dialog title={say.more} onClose={() => setMore(false)}>
          <div className="menu">
            {shown
              .filter((each) => !each.inBottomBar)
              .map((screen) => (
                <ScreenLink key={screen.path} screen={screen} onClick={() => setMore(false)} />
              ))}
            <button type="button" onClick={search}>
              <Search />
              {say.palette}
            </button>
          </div>
        </Dialog>
      )}
    </nav>
  );
}

function ScreenLink({ screen, onClick }: { screen: Screen; onClick?: () => void }) {
  const [location] = useLocation();
  const current = screenAt(location) === screen ? "page" : undefined;
  return (
    <Link href={screen.path} aria-current={current} onClick={onClick}>
      <screen.icon />
      <span className="grow">{screens[screen.name]}</span>
      {screen.name === "decisions" && <Badge />}
    </Link>
  );
}

function Badge() {
  const waiting = useToday().data?.decisions;
  return !!waiting && <span className="badge">{waiting > 999 ? "999+" : waiting}</span>;
}

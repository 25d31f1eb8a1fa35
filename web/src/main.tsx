import "@fontsource-variable/inter/wght.css";
import "./design/tokens.css";
import "./design/base.css";
import "./design/controls.css";
import "./design/surfaces.css";
import "./design/touch.css";
import { CSPProvider } from "@base-ui/react/csp-provider";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { reads } from "./api";
import { App } from "./app/App";
import { openSession } from "./app/session";
import { guardDoubleClicks, readTheme, setTheme } from "./design";
import { takeShare } from "./inbox";

setTheme(readTheme());
openSession();
takeShare();
guardDoubleClicks();

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <CSPProvider disableStyleElements>
      <QueryClientProvider client={reads}>
        <App />
      </QueryClientProvider>
    </CSPProvider>
  </StrictMode>,
);

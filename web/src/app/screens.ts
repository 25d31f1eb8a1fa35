// The screens, in the order of the navigation. All but Today are loaded when first opened.

import {
  BookOpen,
  CalendarDays,
  ChartColumn,
  CircleCheck,
  Inbox,
  type LucideIcon,
  MessageCircle,
  Rocket,
  SlidersHorizontal,
  SquareKanban,
  Sun,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { screens } from "../locale/common";
import { useMissionsShown } from "../missions/offer";
import Today from "../today/Today";

export type Screen = {
  name: keyof typeof screens;
  path: string;
  icon: LucideIcon;
  component: ComponentType;
  /** It has a place in a phone's bar. The others are under "More". */
  near?: boolean;
};

const SCREENS: Screen[] = [
  { name: "today", path: "/", icon: Sun, component: Today, near: true },
  {
    name: "tasks",
    path: "/tasks",
    icon: CircleCheck,
    component: lazy(() => import("../tasks/Tasks")),
    near: true,
  },
  {
    name: "chat",
    path: "/chat",
    icon: MessageCircle,
    component: lazy(() => import("../chat/Chat")),
  },
  {
    name: "calendar",
    path: "/calendar",
    icon: CalendarDays,
    component: lazy(() => import("../calendar/Calendar")),
  },
  {
    name: "decisions",
    path: "/decisions",
    icon: Inbox,
    component: lazy(() => import("../decisions/Decisions")),
    near: true,
  },
  {
    name: "memory",
    path: "/memory",
    icon: BookOpen,
    component: lazy(() => import("../memory/Memory")),
  },
  {
    name: "backlog",
    path: "/backlog",
    icon: SquareKanban,
    component: lazy(() => import("../backlog/Backlog")),
  },
  {
    name: "missions",
    path: "/missions",
    icon: Rocket,
    component: lazy(() => import("../missions/Missions")),
  },
  {
    name: "review",
    path: "/review",
    icon: ChartColumn,
    component: lazy(() => import("../review/Review")),
  },
  {
    name: "control",
    path: "/control",
    icon: SlidersHorizontal,
    component: lazy(() => import("../control/Control")),
  },
];

export function useScreens() {
  const missions = useMissionsShown();
  return SCREENS.filter(({ name }) => name !== "missions" || missions);
}

export function screenAt(location: string) {
  return SCREENS.find(({ path }) => path === `/${location.split("/")[1]}`);
}

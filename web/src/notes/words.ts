import { words } from "../locale/locale";

export const say = words({
  talk: ["Ask about this note", "Interroger cette note"],
});

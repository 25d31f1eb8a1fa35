import { words } from "../locale";

export const say = words({
  talk: ["Ask about this note", "Interroger cette note"],
});

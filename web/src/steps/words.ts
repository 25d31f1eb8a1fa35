import { words } from "../locale/locale";

export const say = words({
  stepPlans: ["Step plans", "Plans d’étapes"],
  resume: ["Resume", "Reprendre"],
});

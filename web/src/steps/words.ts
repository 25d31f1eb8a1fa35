import { words } from "../locale";

export const say = words({
  stepPlans: ["Step plans", "Plans d’étapes"],
  resume: ["Resume", "Reprendre"],
});

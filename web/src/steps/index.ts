// Step plans: notes whose steps Tenu runs in order.

export { StepPlans } from "./StepPlans";

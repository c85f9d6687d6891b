// What happened in a conversation or a task. Other packages may use only what is listed here.

export { joinSightings, showsTools } from './inside.ts';
export type { Message, ToolCall } from './message.ts';
export {
  ANSWER,
  isAnswer,
  isUnknownCall,
  type ModelStep,
  modelStepsIn,
  type Step,
  type ToolStep,
  toolCallsIn,
  toolStepsIn,
  type WorkStep,
} from './step.ts';
export { errorClassOf, MAX_CARDS } from './task.ts';
export type { TraceCard, TraceEvent } from './trace-card.ts';

// What happened in a conversation or a task. Other packages may use only what is listed here.

export {
  type Attachment,
  dataUrlOf,
  FILE_TYPES,
  type FileReference,
  formatBytes,
  isImage,
  type MediaType,
  typeOfBase64,
  typeOfName,
} from './attachment.ts';
export { withoutEncodedFiles } from './encoded-files.ts';
export { joinSightings, showsTools } from './inside.ts';
export { contentOfParts, filesIn, type Message, type ToolCall, withFiles, withTexts } from './message.ts';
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

// Replay, and the search for the edit that broke a case. It is an entry of its own, so that other runs never load it.

export { type Edit, editsBetween } from './edits.ts';
export { coreOf } from './passages.ts';
export { parseRecording, RecordingWriter } from './recordings.ts';
export { type Finding, findCauses, type Probe } from './search.ts';
export { type Owner, Take } from './take.ts';

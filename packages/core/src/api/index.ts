// What is built on the decision. Other packages may use only what is listed here.

export { addAcceptances } from './add-acceptances.ts';
export { measureAgreement } from './calibration/calibrate.ts';
export { caseFinder, earlierIn } from './calibration/sheet.ts';
export { readLabelled } from './calibration/verdicts.ts';
export { appendRows } from './harvest/append.ts';
export { type Failure, type FailureCriteria, failureOf, isScored } from './harvest/failure.ts';
export { NearDuplicates } from './harvest/near-duplicates.ts';
export { type CaseGap, caseMaker, type HarvestedCase, harvestId } from './harvest/new-case.ts';
export { describeDetectable } from './init/detectable.ts';
export { fitPolicy } from './init/fit.ts';
export { renderPolicy } from './init/policy-text.ts';
export type { Toolchain } from './init/setup-steps.ts';
export { type Language, starterFiles, suitePolicy } from './init/starter-suite.ts';
export { renderWorkflow } from './init/workflow.ts';
export { type LiveBaseline, settle } from './settle.ts';

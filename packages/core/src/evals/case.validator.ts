import schema from '@llm-gate/schemas/case.schema.json' with { type: 'json' };
import { compileSchema } from '../base/documents/compile-schema.ts';
import type { CaseFile } from './suite-file.ts';

export default compileSchema<CaseFile>(schema);

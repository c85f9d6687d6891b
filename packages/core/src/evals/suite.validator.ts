import schema from '@llm-gate/schemas/suite.schema.json' with { type: 'json' };
import { compileSchema } from '../base/documents/compile-schema.ts';
import type { SuiteFile } from './suite-file.ts';

export default compileSchema<SuiteFile>(schema);

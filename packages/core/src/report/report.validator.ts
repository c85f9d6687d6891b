import schema from '@llm-gate/schemas/report.schema.json' with { type: 'json' };
import { compileSchema } from '../base/documents/compile-schema.ts';
import type { Report } from './report.ts';

export default compileSchema<Report>(schema);

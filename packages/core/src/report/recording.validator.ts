import schema from '@llm-gate/schemas/recording.schema.json' with { type: 'json' };
import { compileSchema } from '../base/documents/compile-schema.ts';
import type { Recording } from './recording.ts';

export default compileSchema<Recording>(schema);

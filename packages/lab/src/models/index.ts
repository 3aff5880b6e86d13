export type { Answer, Cut, Failure, ModelFormat, ModelRequestRecord, Reply } from './script.ts';
export { type LanguageModel, type LanguageModelOptions, startLanguageModel } from './start-language-model.ts';
export { type ModelDouble, type ModelDoubleOptions, startModelDouble } from './start-model-double.ts';

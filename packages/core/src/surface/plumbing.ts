export { decodeText, parseYaml, readText } from '../documents.ts';
export { createHttpClient, isLoopback } from '../http-client.ts';
export { didYouMean, listOf } from '../suggest.ts';

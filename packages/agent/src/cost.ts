import { ranOutOfTokens, wasTurnedAway } from './backends/service-errors.ts';
import type { Model, ModelReply, ModelRequest, Price, Usage } from './model.ts';
import { CHARACTERS_PER_TOKEN } from './turn/budget.ts';

type Priced = Pick<Model, 'backend' | 'name' | 'price'>;

/** List prices of November 2026. Where a write to the cache costs more than plain input, input has that rate. */
const LIST: ReadonlyArray<[names: string, input: number, output: number, cachedInput: number]> = [
  ['claude-fable-5-1', 12.5, 50, 0.25],
  ['claude-fable-5', 12.5, 50, 1],
  ['claude-opus-5-5', 5, 20, 0.2],
  ['claude-opus-5 claude-opus-4-8 claude-opus-4-7 claude-opus-4-6 claude-opus-4-5', 6.25, 25, 0.5],
  ['claude-sonnet-5-5', 2.5, 10, 0.1],
  ['claude-sonnet-5', 2.5, 10, 0.2],
  ['claude-sonnet-4-6 claude-sonnet-4-5', 3.75, 15, 0.3],
  ['claude-haiku-5-5', 0.125, 0.5, 0.01],
  ['claude-haiku-4-5', 1.25, 5, 0.1],
  ['gpt-6-astra', 12.5, 50, 1],
  ['gpt-6.1-sol', 2.5, 10, 0.1],
  ['gpt-5.6-sol', 5, 20, 0.4],
  ['gpt-5.5-pro', 30, 180, 30],
  ['gpt-5.5', 5, 30, 0.5],
  ['gpt-5.4', 2.5, 15, 0.25],
  ['gpt-5.4-mini', 0.75, 4.5, 0.075],
  ['gpt-5', 1.25, 10, 0.125],
  ['gpt-5-mini', 0.25, 2, 0.025],
  ['gpt-4.1', 2, 8, 0.5],
  ['gpt-4o-mini', 0.15, 0.6, 0.075],
];

const PRICES = new Map<string, Price>(
  LIST.flatMap(([names, input, output, cachedInput]) =>
    names.split(' ').map((name) => [name, { input, output, cachedInput }] as const),
  ),
);
const DEAREST = [...PRICES.values()].reduce((dearest, price) => (price.output > dearest.output ? price : dearest));
const FREE: Price = { input: 0, output: 0, cachedInput: 0 };

/** Only a date may follow a listed name: any other ending, as in `gpt-5-pro`, is another model at another price. */
const SNAPSHOT = /[-@]\d{4}-?\d\d-?\d\d$/;

/** Hashes and other scripts take more tokens than the usual estimate allows. */
const FEWEST_BYTES_PER_TOKEN = 2;

/** What Claude may write unless a request says less. The others have their own limit, which Exa takes to be the same. */
export const USUAL_REPLY_LIMIT = 16_000;

/** "$1.20", and "$0.0035" for what cents would round away. */
export const inDollars = (dollars: number): string =>
  `$${dollars.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: dollars < 0.1 ? 4 : 2 })}`;

export const unknownPrice = (name: string): string =>
  `The price of ${name} is unknown, so it counts as the dearest model. Set EXA_MODEL_PRICE.`;

/** A model of unknown price is taken to be the dearest, so that a budget still holds. */
export function priceOf({ backend, name, price }: Priced): Price & { isKnown: boolean } {
  const known = price ?? (backend === 'ollama' ? FREE : PRICES.get(name.toLowerCase().replace(SNAPSHOT, '')));
  return { ...(known ?? DEAREST), isKnown: known !== undefined };
}

/** An estimate in dollars. */
export function costOf(model: Priced, { inputTokens, outputTokens, cachedInputTokens }: Usage): number {
  const { input, output, cachedInput } = priceOf(model);
  const cached = Math.min(cachedInputTokens, inputTokens);
  return ((inputTokens - cached) * input + cached * cachedInput + outputTokens * output) / 1e6;
}

const bytesOf = (...parts: unknown[]): number => Buffer.byteLength(JSON.stringify(parts));
const promptBytes = ({ system, messages, tools }: ModelRequest): number => bytesOf(system, messages, tools);

/** What the service counted. What it did not count is estimated from its length. */
export function usageOf(request: ModelRequest, { message, usage }: ModelReply): Usage {
  const counted = (tokens: number, bytes: number): number =>
    tokens > 0 ? tokens : Math.ceil(bytes / CHARACTERS_PER_TOKEN);
  return {
    inputTokens: counted(usage.inputTokens, promptBytes(request)),
    outputTokens: counted(usage.outputTokens, bytesOf(message)),
    cachedInputTokens: usage.cachedInputTokens,
  };
}

/** A reply that breaks off is billed, and never says for how much. `heard` is the text that came before it did. */
export function usageOfFailure(request: ModelRequest, heard: string, error: unknown): Usage {
  const usage = { inputTokens: 0, outputTokens: 0, cachedInputTokens: 0 };
  if (wasTurnedAway(error)) return usage;
  if (ranOutOfTokens(error)) usage.outputTokens = request.maxTokens ?? USUAL_REPLY_LIMIT;
  return usageOf(request, { message: { role: 'assistant', text: heard, toolCalls: [] }, usage });
}

/** What a request costs if nothing is cached and the reply runs to its limit. */
export function worstCostOf(model: Priced, request: ModelRequest & { maxTokens: number }): number {
  const inputTokens = promptBytes(request) / FEWEST_BYTES_PER_TOKEN;
  return costOf(model, { inputTokens, outputTokens: request.maxTokens, cachedInputTokens: 0 });
}

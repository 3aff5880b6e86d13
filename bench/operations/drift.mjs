// Samples of models' inputs and predictions.

/** As many as a baseline takes. */
const SAMPLES_OF_A_WINDOW = 1000;

function ingest(run, model, count, shift = 0) {
  const rows = Array.from(
    { length: count },
    (_, at) => `${shift + ((at * 37) % 101)},${(at * 13) % 59},${'ab'[at % 2]}`,
  );
  return run('drift_ingest', { model, rows: ['prediction,age,group', ...rows].join('\n'), version: '1' });
}

export async function addBaseline({ run }, model, samples) {
  await ingest(run, model, samples);
  await run('drift_baseline', { model, version: '1' });
}

/** Leaves a model due for a retrain. */
export async function addDrift(client, model) {
  await addBaseline(client, model, SAMPLES_OF_A_WINDOW);
  await ingest(client.run, model, SAMPLES_OF_A_WINDOW, 900);
  await client.run('drift_auto_retrain_enable', { model });
}

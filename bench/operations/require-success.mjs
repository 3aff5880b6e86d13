/** Throws for a failure that arrives as an answer: a command's error, that of one cluster in a fleet, or a blocked write. */
export function requireSuccess(text) {
  // An export or a stream is no single JSON object.
  let output;
  try {
    output = JSON.parse(text) ?? {};
  } catch {
    return;
  }
  const { error } = [output, output.results ?? []].flat().find((each) => each.error) ?? {};
  if (error) throw new Error(error.message ?? error);
  if (output.action?.status === 'blocked') throw new Error(output.action.detail);
}

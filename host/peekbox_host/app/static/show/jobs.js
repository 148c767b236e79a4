// Follows work that the host is doing.

const POLL_MS = 200;
const OVERTAKEN = "peekbox has gone on to something else. Try again.";

/** Calls `draw` with each state of the job, and gives the last. `signal` only ends the watching. */
export async function follow(draft, job, draw, signal) {
  while (!signal.aborted) {
    draw(job);
    if (!job.running) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const latest = await draft.ask("job");
    job =
      latest.number === job.number
        ? latest
        : { ...job, running: false, headline: OVERTAKEN, mood: "wrong" };
  }
  return job;
}

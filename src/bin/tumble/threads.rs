//! Work on several threads, with answers in the order of the input.

use std::sync::{Arc, mpsc};
use std::thread;

use crate::{Outcome, output};

/// Without a count, there is one thread for each core.
pub(crate) fn start(count: Option<u16>) -> Outcome<()> {
    let count = count.map_or(0, usize::from);
    Ok(rayon::ThreadPoolBuilder::new().num_threads(count).build_global()?)
}

/// Does the `work` of each job on rayon's threads. Each result is delivered as soon as all before it
/// have been, and what has been printed is flushed before any wait.
pub(crate) fn in_order<Job: Send + 'static, Done: Send + 'static>(
    jobs: impl Iterator<Item = Job> + Send + 'static,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
    mut deliver: impl FnMut(Done) -> Outcome<()>,
) -> Outcome<()> {
    let work = Arc::new(work);
    // Each job has a channel for its result, and those channels wait here in order. The bound keeps
    // a long input from being read far ahead.
    let (queue, waiting) = mpsc::sync_channel(64 * rayon::current_num_threads());
    // After an error nothing waits for this thread, which may itself be waiting for input.
    let reader = thread::spawn(move || {
        for job in jobs {
            let (sender, receiver) = mpsc::sync_channel(1);
            if queue.send(receiver).is_err() {
                break;
            }
            let work = Arc::clone(&work);
            rayon::spawn_fifo(move || drop(sender.send(work(job))));
        }
    });
    while let Some(receiver) = receive(&waiting)? {
        deliver(receive(&receiver)?.expect("every job sends its result"))?;
    }
    reader.join().expect("reading does not panic");
    Ok(())
}

/// Gives `None` if the sender has gone.
fn receive<T>(receiver: &mpsc::Receiver<T>) -> Outcome<Option<T>> {
    if let Ok(ready) = receiver.try_recv() {
        return Ok(Some(ready));
    }
    output::flush()?;
    Ok(receiver.recv().ok())
}

//! The optimal solver: building its table, and then the time, steps and reads of each solve.
//!
//! ```text
//! cargo bench --bench optimal -- --memory 310MiB --turns 16
//! cargo bench --bench optimal -- --memory 310MiB scrambles.txt
//! ```

use std::{error::Error, fs, path::PathBuf, time::Instant};

use bytesize::ByteSize;
use clap::Parser;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tumble::{
    Budget,
    cube::{Algorithm, BuildError, Cube, Goal, Metric, Search, SearchOptions, Turn},
};

/// With the feature `rayon`, RAYON_NUM_THREADS sets the threads.
#[derive(Parser)]
struct Arguments {
    /// One allowance, or several between commas
    #[arg(long, default_value = "16MiB", value_delimiter = ',')]
    memory: Vec<ByteSize>,
    #[arg(long, default_value = "htm")]
    metric: Metric,
    /// Without files, seeded scrambles of this many turns are solved
    #[arg(long, default_value_t = 15)]
    turns: usize,
    /// The most cubes to take from each file
    #[arg(long, default_value_t = 26)]
    cubes: usize,
    /// The table is saved here, or loaded if the file is there
    #[cfg(feature = "large-tables")]
    #[arg(long)]
    tables: Option<PathBuf>,
    /// Only rules out the lengths up to this one, which no luck can shorten
    #[arg(long)]
    rule_out: Option<usize>,
    /// Prints a line for each cube too
    #[arg(long)]
    each: bool,
    /// Each has one scramble a line
    files: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let options = SearchOptions::new().with_metric(arguments.metric);
    for memory in &arguments.memory {
        run(&arguments, options.with_memory(memory.as_u64().try_into()?))?;
    }
    Ok(())
}

fn run(arguments: &Arguments, options: SearchOptions) -> Result<(), Box<dyn Error>> {
    let search = match arguments {
        #[cfg(feature = "large-tables")]
        Arguments { tables: Some(path), .. } => kept_in(path, options)?,
        _ => build(options)?,
    };

    if arguments.files.is_empty() {
        report(&search, arguments, &seeded(arguments.turns, arguments.cubes));
    }
    for path in &arguments.files {
        let text = fs::read_to_string(path)?;
        let scrambles = text.lines().take(arguments.cubes).map(str::parse);
        report(&search, arguments, &scrambles.collect::<Result<Vec<_>, _>>()?);
    }
    Ok(())
}

fn build(options: SearchOptions) -> Result<Search, BuildError> {
    let start = Instant::now();
    let search = Search::new(Goal::SOLVED, options)?;
    println!("built {} in {:.2?}", ByteSize(search.memory() as u64), start.elapsed());
    Ok(search)
}

#[cfg(feature = "large-tables")]
fn kept_in(path: &std::path::Path, options: SearchOptions) -> Result<Search, Box<dyn Error>> {
    if !path.exists() {
        build(options)?.save(fs::File::create(path)?)?;
    }
    let start = Instant::now();
    let bytes = ByteSize(fs::read(path)?.len() as u64);
    let reading = start.elapsed();
    let search = Search::load(Goal::SOLVED, options, fs::File::open(path)?)?;
    println!("read {bytes} in {reading:.2?}, loaded in {:.2?}", start.elapsed() - reading);
    Ok(search)
}

fn seeded(len: usize, count: usize) -> Vec<Algorithm> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(43);
    let turns = (0..2 * len * count).map(|_| Turn::ALL[rng.random_range(0..18)]);
    let turns = turns.collect::<Algorithm>().simplify();
    turns.as_slice().chunks(len).map(|turns| turns.iter().copied().collect()).take(count).collect()
}

fn report(search: &Search, arguments: &Arguments, scrambles: &[Algorithm]) {
    let (metric, most) = (arguments.metric, arguments.rule_out.unwrap_or(Search::MAX_LENGTH));
    let (start, mut lengths, mut steps, mut reads) = (Instant::now(), Vec::new(), 0.0, 0.0);
    for scramble in scrambles {
        let (cube, start) = (Cube::SOLVED.apply(scramble), Instant::now());
        let query = search.query(cube).with_budget(Budget::UNLIMITED).with_lengths(..=most);
        let mut solutions = query.solutions();
        let solution = solutions.next().transpose().unwrap();
        let length = solution.as_ref().map_or(most + 1, |solution| solution.count(metric));
        assert!(solution.is_none_or(|solution| cube.apply(&solution).is_solved()));
        assert!(length <= scramble.count(metric));
        let progress = solutions.progress();
        if arguments.each {
            println!("{length}\t{:.4} s\t{} reads", start.elapsed().as_secs_f64(), progress.reads);
        }
        lengths.push(length);
        steps += progress.steps as f64;
        reads += progress.reads as f64;
    }
    let (seconds, count) = (start.elapsed().as_secs_f64(), scrambles.len() as f64);
    lengths.sort_unstable();
    lengths.dedup();
    println!(
        "{count} cubes of length {lengths:?}, each {:.4} s, {:.2} million steps and {:.2} million reads; {:.1} ns a read",
        seconds / count,
        steps / count / 1e6,
        reads / count / 1e6,
        seconds / reads * 1e9,
    );
}

//! Timing contestants against each other.

/// The times of one contestant, a round each.
pub struct Times(Vec<f64>);

impl Times {
    pub fn median(&self) -> f64 {
        median(self.0.clone())
    }

    /// The median of this time over the other's in the same round, which cancels slow drift.
    pub fn over(&self, other: &Self) -> f64 {
        median(
            self.0
                .iter()
                .zip(&other.0)
                .map(|(own, other)| own / other)
                .collect(),
        )
    }
}

/// Times every contestant once a round. A different one starts each round.
pub fn race<T>(rounds: usize, contestants: &[T], time: impl Fn(&T) -> f64) -> Vec<Times> {
    let mut times: Vec<Times> = contestants.iter().map(|_| Times(Vec::new())).collect();
    for round in 0..rounds {
        for turn in 0..contestants.len() {
            let index = (round + turn) % contestants.len();
            times[index].0.push(time(&contestants[index]));
        }
    }
    times
}

/// Rounds to two significant figures, as a third would not repeat.
pub fn two_figures(value: f64) -> String {
    let scientific = format!("{value:.1e}");
    let (_, exponent) = scientific.split_once('e').unwrap();
    let decimals = usize::try_from(1 - exponent.parse::<i32>().unwrap()).unwrap_or(0);
    format!("{:.decimals$}", scientific.parse::<f64>().unwrap())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0x57_1A1A),
        failure_persistence: None,
        ..Default::default()
    }
}

import fc from 'fast-check';

// Property tests repeat exactly. Set PROPERTY_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

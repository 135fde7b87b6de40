// If one of its parallel workers crashes, mocha can end without a summary, and with the exit code 0.
// A run that finishes replaces this code with its own.
process.exitCode = 1;

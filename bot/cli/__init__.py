"""What each subcommand of `twisted-goat` does."""

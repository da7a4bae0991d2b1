"""The commands, buttons and cards of verdicts, bounties and pardons."""

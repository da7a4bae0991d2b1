"""What all kinds of event share, and the declarations of the duel's and the Watch's kinds."""

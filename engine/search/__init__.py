"""What the searches of all families share: budgets, compiling, and guesses at unseen cards."""

"""Templates: the rules for what each one shows, and the pass that applies them."""

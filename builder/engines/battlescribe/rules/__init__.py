"""Works a roster out: what each selection is and costs, what is hidden, and which constraints are broken."""

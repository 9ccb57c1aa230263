"""Table mode. Each move is a function from a Battle to the Step that it would add."""

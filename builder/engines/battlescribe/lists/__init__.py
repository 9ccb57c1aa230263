"""The engine's side of text lists. `mustering` finds choices by what they come to, and `parting` names them exactly."""

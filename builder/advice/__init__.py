"""Advises on an army: how to mend its errors, and what to add so that it lands on its limit."""

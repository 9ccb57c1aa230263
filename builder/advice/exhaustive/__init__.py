"""The search that weighs every army. It serves games whose rules are about units alone."""

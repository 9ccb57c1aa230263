"""What only the lists that Sortie itself wrote need: their styles, and armies that are given part by part."""

"""Elements, the first game that the students of the Mage School learn."""

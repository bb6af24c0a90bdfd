"""Fidchell: the king of the Irish sagas runs for a corner."""

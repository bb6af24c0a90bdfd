"""The Knights Oaths: a journey on which an oath can make a foolish act the right one."""

"""What games share. Import the module that you need: some of them load Numba."""

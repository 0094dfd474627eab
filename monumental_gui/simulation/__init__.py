"""Games that the computer plays alone, and what is counted in them: for the commands and the Workshop."""

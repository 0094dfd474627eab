"""The page on which rivals play quick games with the draft."""

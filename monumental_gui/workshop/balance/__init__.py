"""Quick games with a draft, and what they show of its balance."""

"""A control for each shape of field. `nested.py` puts them together as a record's type says."""
